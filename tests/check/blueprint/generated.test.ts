import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { loadSources } from '../../../scripts/import/load-sources.ts';
import { parseType } from '../../../src/catalog/field-type.ts';
import { childFields, isComplete } from '../../../src/catalog/lookup.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { checkBlueprint } from '../../../src/check/blueprint/check.ts';
import { CONDITION_FUNCTIONS, VALUE_FUNCTIONS } from '../../../src/check/blueprint/functions/names.ts';
import { projectRoot } from '../../support/cli.ts';
import { check, plan, withBox } from './fixture.ts';

const [aos] = (await loadSources([`${projectRoot}/content/aos`])).catalogs;
const view = viewOf(aos);
const complete = aos.entries.filter(
  (entry) => entry.kind === 'element' && !entry.policy && isComplete(entry, 'fields'),
);
const FORMATS = { uuid: fc.uuid(), ip: fc.ipV4(), cidr: fc.ipV4().map((address) => `${address}/24`) };

function scalarOf(type, limits = {}) {
  const {
    values,
    forbiddenValues = [],
    min,
    max,
    minLength = 0,
    maxLength = minLength + 20,
    pattern,
    format,
  } = limits;
  if (values) return fc.constantFrom(...values);
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer' || type === 'number') {
    const low = Math.ceil(min ?? (limits.exclusiveMin ?? 0) + 1);
    return fc.integer({ min: low, max: Math.min(2 ** 31 - 1, max ?? (limits.exclusiveMax ?? low + 9) - 1) });
  }
  const texts =
    FORMATS[format] ??
    (pattern ? fc.stringMatching(new RegExp(pattern)) : fc.string({ minLength, maxLength }));
  return texts.filter(
    (text) =>
      text.length >= minLength && text.length <= (limits.maxLength ?? 999) && !forbiddenValues.includes(text),
  );
}

function objectOf(fields = [], depth = 0) {
  const wanted = fields.filter((field) => field.required || depth < 3);
  const requiredKeys = wanted.filter((field) => field.required).map(({ name }) => name);
  return fc.record(Object.fromEntries(wanted.map((field) => [field.name, valueFor(field, depth)])), {
    requiredKeys,
  });
}

function valueFor(field, depth) {
  const { collections, item } = parseType(field.type);
  const { minItems = 0, maxItems = Number.POSITIVE_INFINITY } = field.constraints ?? {};
  const one =
    item === 'object' ? objectOf(childFields(view, field), depth + 1) : scalarOf(item, field.constraints);
  const lengths = { minLength: minItems, maxLength: Math.min(maxItems, minItems + 2) };
  return collections.reduceRight(
    (inner, collection) => (collection === 'map' ? fc.record({ key: inner }) : fc.array(inner, lengths)),
    one,
  );
}

function textOf(entry, properties) {
  const node_templates = { it: { type: `HuaweiCloud.${entry.name}`, properties } };
  return stringify({ tosca_definitions_version: 'huaweicloud_tosca_version_1_0', node_templates });
}

const errorsIn = (text, path = 'a.yaml') =>
  checkBlueprint({ path, text }, [view]).findings.filter(
    ({ severity, rule }) => severity === 'error' || rule === 'internal-failure',
  );

/** Each gives the properties with one fault, its rule, and the start of its line. */
function faultsOf(entry, properties) {
  const faults = [[{ ...properties, noSuchThing: 1 }, 'unknown-field', '      noSuchThing:']];
  for (const { name, type, required, inferred, constraints, default: fallback } of entry.fields ?? []) {
    const withValue = (value, rule) =>
      faults.push([{ ...properties, [name]: value }, rule, `      ${name}:`]);
    if (inferred) continue;
    if (required && fallback === undefined)
      faults.push([{ ...properties, [name]: undefined }, 'missing-field', '  it:']);
    if (type && type !== 'string' && type !== 'any') withValue('text', 'value-type');
    if (type === 'string' && constraints?.values) withValue('no-such-value', 'allowed-values');
    if (type === 'integer' && constraints?.max && !constraints.values)
      withValue(constraints.max + 1, 'value-range');
  }
  return faults;
}

test('the catalog has complete elements to generate from', () => {
  expect(complete.length).toBeGreaterThan(50);
});

test.each(complete.map((entry) => [entry.name, entry]))(
  'a generated %s passes, and one fault is found at its line',
  (_, entry) => {
    const property = fc.property(objectOf(entry.fields), fc.nat(), (properties, choice) => {
      expect(errorsIn(textOf(entry, properties))).toEqual([]);
      const faults = faultsOf(entry, properties);
      const [faulty, rule, start] = faults[choice % faults.length];
      const text = textOf(entry, faulty);
      const line = text.split('\n').findIndex((candidate) => candidate.startsWith(start)) + 1;
      expect(errorsIn(text)).toMatchObject([{ rule, line }]);
    });
    fc.assert(property, { seed: 3, numRuns: 5 });
  },
);

function expectNoFailure(text) {
  const findings = [
    ...check(text).findings,
    ...check(text, 'a.json').findings,
    ...plan(text, { a: 'x' }).findings,
  ];
  expect(findings.filter(({ rule }) => rule === 'internal-failure')).toEqual([]);
}

test('no tree of keywords makes the checker fail', () => {
  const words = fc.constantFrom(
    ...VALUE_FUNCTIONS,
    ...CONDITION_FUNCTIONS,
    ...'a box type properties requirements node condition targets value default constraints in_range regex'.split(
      ' ',
    ),
    ...'Cloud.Demo.Box Cloud.Region password adminKey disks root size __proto__ ('.split(' '),
  );
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4, depthSize: 'large' },
      fc.oneof(words, fc.constantFrom(null, true, 0, -1, 1.5, '')),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.dictionary(words, tie('tree'), { minKeys: 1, maxKeys: 1 }),
      fc.dictionary(words, tie('tree'), { maxKeys: 3 }),
    ),
  }));
  const section = (body) => fc.record({ a: fc.oneof(tree, body) });
  const element = fc.record({
    type: fc.constant('Cloud.Demo.Box'),
    properties: fc.record({ disks: tree, adminKey: tree, size: tree }),
    requirements: tree,
    targets: tree,
  });
  const blueprint = fc.record({
    inputs: section(fc.record({ default: tree, constraints: tree })),
    mappings: section(tree),
    conditions: section(tree),
    node_templates: section(element),
    policies: section(element),
    outputs: section(fc.record({ value: tree })),
  });
  fc.assert(
    fc.property(blueprint, (value) => expectNoFailure(JSON.stringify(value))),
    { seed: 3, numRuns: 150 },
  );
});

test('no damage to the text makes the checker fail', () => {
  const text = withBox(
    'text: &a {concat: [a, {get_input: a}]}, free: {<<: *a}',
    'inputs:\n  a:\n    default: |\n      x',
  );
  const junk = fc.string({ unit: fc.constantFrom(...'{}[]:,-?&*!|>"\'#%\n\r\t a\0\ufeff'), maxLength: 4 });
  const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(4), junk), { minLength: 1, maxLength: 3 });
  const damage = (all) =>
    all.reduce((result, [at, cut, insert]) => result.slice(0, at) + insert + result.slice(at + cut), text);
  fc.assert(
    fc.property(edits, (all) => expectNoFailure(damage(all))),
    { seed: 3, numRuns: 400 },
  );
});
