import Ajv from 'ajv';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openPackage } from '../../../../scripts/import/package/open-package.ts';
import { blueprintSchema } from '../../../../scripts/publish/package/editor/blueprint-schema.ts';
import { childFields } from '../../../../src/catalog/lookup.ts';
import { viewOf } from '../../../../src/catalog/view.ts';
import { checkBlueprint } from '../../../../src/check/blueprint/check.ts';
import { projectRoot } from '../../../support/cli.ts';
import { smallCatalog } from '../small-catalog.ts';

const blueprint = (type, properties) => ({
  tosca_definitions_version: 'huaweicloud_tosca_version_1_0',
  node_templates: { it: { type, properties } },
});
const validatorFor = (catalog) =>
  new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } }).compile(
    JSON.parse(JSON.stringify(blueprintSchema([catalog]))),
  );

describe('the blueprint schema', () => {
  const fields = [
    { name: 'size', type: 'integer', default: 0, constraints: { min: 1, max: 9 }, advisory: { max: 5 } },
    {
      name: 'mode',
      type: 'string',
      required: true,
      default: 'a',
      constraints: { values: ['a', '1.10', 'true'] },
    },
    { name: 'code', type: 'string', constraints: { pattern: '(?i)^x' } },
    { name: 'node', type: 'object', structure: 'a/b#~', default: {} },
    { name: 'guess', type: 'object', structure: 'a/b#~', inferred: true, required: true },
    { name: 'tags', type: 'map(integer)', constraints: { maxItems: 1 } },
  ];
  const inner = [
    { name: 'id', type: 'integer', required: true },
    { name: 'next', type: 'object', structure: 'a/b#~' },
  ];
  const entries = [
    { name: 'My.Thing', kind: 'element', aliases: ['My.THING'], fields },
    { name: 'a/b#~', kind: 'structure', unmarkedLists: true, fields: inner },
  ];
  const passes = validatorFor(viewOf(smallCatalog(entries, { dialect: 'aos' })));

  it.each([
    [true, null],
    [true, { get_input: 'all' }],
    [true, { size: 0, node: {} }],
    [true, { size: 9, mode: 1.1, code: 'X' }],
    [true, { size: '7', mode: true }],
    [true, { size: null, guess: { id: 'x', other: 1 } }],
    [true, { node: { id: [1, { get_input: 'n' }], next: [{ id: 2 }] } }],
    [false, { size: 10 }],
    [false, { size: 'many' }],
    [false, { mode: 'b' }],
    [false, { other: 1 }],
    [false, { node: { id: 1, next: { next: { id: 1 } } } }],
    [false, { node: { id: ['x'] } }],
    [false, { tags: { a: 1, b: 2 } }],
  ])('gives %s for %j', (verdict, properties) => {
    for (const type of ['HuaweiCloud.My.Thing', 'Cloud.My.THING', 'My.Thing']) {
      expect(passes(blueprint(type, properties))).toBe(verdict);
    }
  });

  it('refuses only what the checker calls an error', () => {
    const aos = openPackage(`${projectRoot}/lib/builtin`).find(({ info }) => info.id === 'aos');
    const passesShipped = validatorFor(aos);
    const odd = fc.constantFrom(null, '', 'x', 'yes', '80', '::1', '10.0.0.1', 0, 1.5, 80, true, [], {}, [
      'x',
    ]);
    const call = { get_input: 'any' };
    const sure = (fields = []) =>
      Object.fromEntries(fields.filter(({ required }) => required).map(({ name }) => [name, call]));
    const valueFor = (field, depth) => {
      const known = [field.default ?? null, ...(field.constraints?.values ?? [])];
      const children = depth < 3 && childFields(aos, field);
      const single = fc.oneof(
        odd,
        fc.constantFrom(...known),
        children?.length ? objectOf(children, depth + 1) : odd,
      );
      return fc.oneof(
        single,
        single.map((value) => [value]),
      );
    };
    // One property varies, and an input stands for each required one, so that no other error hides a false one.
    const objectOf = (fields, depth) =>
      fc
        .constantFrom(...fields)
        .chain((field) => valueFor(field, depth).map((value) => ({ ...sure(fields), [field.name]: value })));
    const elements = aos.names('element').map((name) => aos.get('element', name));
    const blueprints = fc
      .constantFrom(...elements.filter(({ fields }) => fields?.length))
      .chain(({ name, fields }) =>
        objectOf(fields, 0).map((value) => blueprint(`HuaweiCloud.${name}`, value)),
      );
    const verdicts = { refused: 0, passed: 0 };
    const agrees = (document) => {
      const text = JSON.stringify({ ...document, inputs: { any: {} } });
      const passed = passesShipped(JSON.parse(text));
      verdicts[passed ? 'passed' : 'refused']++;
      return (
        passed ||
        checkBlueprint({ path: 'a.json', text }, [aos]).findings.some(({ severity }) => severity === 'error')
      );
    };
    fc.assert(fc.property(blueprints, agrees), { seed: 7, numRuns: 4000 });
    expect(Math.min(verdicts.refused, verdicts.passed)).toBeGreaterThan(500);
  });
});
