import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { corpusPath, hasShared, sharedPath } from '../support/corpus.ts';
import { aos, aosView, entriesOfKind, fieldsOf } from './aos-catalog.ts';

const LIMITS = {
  valid_values: 'values',
  min_length: 'minLength',
  max_length: 'maxLength',
  list_min_length: 'minItems',
  list_max_length: 'maxItems',
  regex: 'pattern',
  derived_regex: 'pattern',
};
const TYPES = { float: 'number', dict: 'map(any)', array: 'list(any)' };
const PLAIN_TYPES = ['string', 'integer', 'boolean'];

/** Where the catalog departs from a table on purpose. */
const CORRECTED_TYPES = {
  'DBSS.Instance periodNum': undefined,
  'ECS.CloudServer publicIps': 'list(string)',
  'ECS.CloudServer privateIps': 'list(string)',
  'ECS.CloudServer floatingIpIds': undefined,
  'SFS.FileSystem export_locations': undefined,
};
const SAMPLES_EXCEED_TABLE = ['VSS.Resource', 'WAF.Domain', 'WAF.Service'];
const PROSE_IN_MACHINE_FORM = ['Basic.Label key', 'ECS.RootVolume volumeType'];

function factsOf(kind) {
  const files = globSync('*.yaml', { cwd: sharedPath('aos-facts', `${kind}s`), absolute: true });
  return files.map((file) => parse(readFileSync(file, 'utf8')));
}

function typeOf({ type, list }) {
  const isStructure = aosView.get('structure', type) !== undefined;
  const isNamed = type !== undefined && !isStructure && !TYPES[type] && !PLAIN_TYPES.includes(type);
  const item = isStructure ? 'object' : isNamed ? 'string' : (TYPES[type] ?? type);
  return {
    type: list ? `list(${item ?? 'any'})` : item,
    structure: isStructure ? type : undefined,
    typeName: isNamed ? type : undefined,
  };
}

function compareField(field, fact, place) {
  expect(field, place).toBeDefined();
  const expected = { ...typeOf(fact), ...(place in CORRECTED_TYPES && { type: CORRECTED_TYPES[place] }) };
  const { type, structure, typeName } = field;
  if (fact.type || !field.inferred) expect({ type, structure, typeName }, place).toEqual(expected);
  expect([field.required, field.default], place).toEqual([fact.required, fact.default]);
  if (fact.inferred) expect(field.inferred, place).toBe(true);
  if (['password', 'secret'].includes(fact.type)) expect(field.sensitive, place).toBe(true);
  if (fact.constraints?.derived_regex) expect(field.constraints?.pattern, place).toBeUndefined();
  if (PROSE_IN_MACHINE_FORM.includes(place)) return;

  if (fact.rule) expect(field.rule, place).toBeDefined();
  const limits = Object.entries(fact.constraints ?? {}).map(([key, value]) => [LIMITS[key] ?? key, value]);
  expect({ ...field.advisory, ...field.constraints }, place).toEqual({
    ...(fact.type === 'ip' && { format: 'ip' }),
    ...Object.fromEntries(limits),
  });
}

function compareTable(fields, facts, entryName) {
  const fieldNamed = (name) => fields?.find((field) => field.name === name);
  for (const fact of facts ?? []) compareField(fieldNamed(fact.name), fact, `${entryName} ${fact.name}`);
  if (facts) expect(fields, entryName).toBeDefined();
  const added = fields?.filter(({ name }) => !facts?.some((fact) => fact.name === name)) ?? [];
  expect(added.filter(({ inferred }) => !inferred)).toEqual([]);
}

function compareEntry(entry, facts) {
  const { name } = facts;
  compareTable(entry.fields, facts.properties, name);
  compareTable(entry.outputs, facts.outputs, name);
  for (const seen of facts.seen_in_samples ?? []) expect(entry.fields.map((f) => f.name)).toContain(seen);
  expect(new Set(entry.relationships), name).toEqual(new Set(facts.relationships));
  expect(entry.requirementNames, name).toEqual(facts.requirement_names);
  expect(entry.sources, name).toEqual(facts.sources);
  expect('deprecated' in entry, name).toBe('deprecated' in facts);
  for (const [table, level] of Object.entries(facts.coverage)) {
    const stated = entry.coverage?.[table === 'properties' ? 'fields' : table] ?? 'complete';
    expect(stated, name).toBe(SAMPLES_EXCEED_TABLE.includes(name) ? 'partial' : level);
  }
}

test('every name that an AOS entry mentions is in the catalog', () => {
  const mentions = aos.entries.flatMap((entry) => [
    ...fieldsOf(entry).flatMap(({ structure, references }) => [
      ['structure', structure],
      ['element', references],
    ]),
    ...(entry.relationships ?? []).map(({ target }) => ['element', target]),
    ...(entry.deprecated?.use ?? []).map((name) => ['element', name]),
  ]);
  expect(mentions.filter(([kind, name]) => name && !aosView.get(kind, name))).toEqual([]);
});

describe.skipIf(!hasShared)('the AOS catalog against its sources', () => {
  test.each(['element', 'structure'])('every %s has all of its facts, and contradicts none', (kind) => {
    const all = factsOf(kind);
    expect([...aosView.names(kind)].sort()).toEqual(all.map(({ name }) => name).sort());
    for (const facts of all) compareEntry(aosView.get(kind, facts.name), facts);
  });

  test('every counterpart is a resource of the Terraform provider', () => {
    const schema = JSON.parse(readFileSync(corpusPath('huaweicloud/schema.json'), 'utf8'));
    const [{ resource_schemas: resources }] = Object.values(schema.provider_schemas);
    const counterparts = entriesOfKind('element').flatMap((entry) => entry.counterparts ?? []);
    expect(counterparts.length).toBeGreaterThan(0);
    expect(counterparts.filter(({ name }) => !(name in resources))).toEqual([]);
  });
});
