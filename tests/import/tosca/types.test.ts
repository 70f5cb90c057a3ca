import { expect, test } from 'vitest';
import { toscaImporter } from '../../../scripts/import/tosca/importer.ts';
import { importFiles, names } from '../definitions/imported.ts';

const read = (body) =>
  importFiles(toscaImporter, { 'types.tosca': `tosca_definitions_version: tosca_simple_yaml_1_3\n${body}` });

const withProperty = (definition) => `
data_types:
  Port: {derived_from: integer, constraints: [in_range: [1, 65535]]}
  Release: {properties: {tag: {type: version}}}
  Tree: {derived_from: list, entry_schema: Tree}
node_types:
  Box:
    properties:
      value: ${definition}
`;

test.each([
  ['{type: float}', { type: 'number' }],
  ['string', { type: 'string' }],
  ['{type: boolean, required: no, default: off}', { type: 'boolean', required: false, default: false }],
  ['{type: string, default: no, status: deprecated}', { type: 'string', default: 'no', deprecated: {} }],
  [
    '{type: version, default: 1.10, constraints: [valid_values: [1.10, 2.0]]}',
    { type: 'string', typeName: 'version', default: '1.10', constraints: { values: ['1.10', '2.0'] } },
  ],
  [
    '{type: list, entry_schema: Release, default: [tag: 1.10]}',
    { type: 'list(object)', structure: 'Release', default: [{ tag: '1.10' }] },
  ],
  [
    '{type: Port, constraints: [less_or_equal: 1024]}',
    { type: 'integer', typeName: 'Port', constraints: { min: 1, max: 1024 } },
  ],
  [
    '{type: integer, constraints: [in_range: [0, UNBOUNDED], less_than: 9]}',
    { type: 'integer', constraints: { min: 0, exclusiveMax: 9 } },
  ],
  [
    '{type: map, constraints: [min_length: 1], entry_schema: {type: list, entry_schema: {type: string, constraints: [length: 2]}}}',
    { type: 'map(list(string))', constraints: { minItems: 1, minLength: 2, maxLength: 2 } },
  ],
  ['{type: string, constraints: [pattern: "^a+$"]}', { type: 'string', constraints: { pattern: '^a+$' } }],
  [
    '{type: scalar-unit.size, constraints: [greater_or_equal: 1 MB]}',
    { type: 'string', typeName: 'scalar-unit.size', rule: { en: 'At least `1 MB`.' } },
  ],
  ['{type: Tree}', { type: 'list(list(any))' }],
  ['{type: Unseen}', { typeName: 'Unseen' }],
])('reads the property %s', async (definition, expected) => {
  const { field } = await read(withProperty(definition));
  expect(field('Box', 'value')).toEqual({ name: 'value', required: true, ...expected });
});

const FAMILY = `
capability_types:
  tosca.capabilities.Room: {}
  Hall: {derived_from: Room}
node_types:
  tosca.nodes.House:
    properties:
      floors: {type: integer, required: false, description: How many., constraints: [in_range: [1, 9]]}
      colour: {type: string}
    attributes:
      address: {type: string}
    capabilities:
      space: Room
    requirements:
      - ground: {capability: tosca:Room, relationship: {type: my.relationships.StandsOn}, occurrences: [1, UNBOUNDED]}
    interfaces:
      Standard: {create: build.sh}
  Tower:
    derived_from: House
    version: 1.10
    description: A tall house. Seen from <far>.
    properties:
      floors: {default: 5, constraints: [in_range: [5, 20]]}
      colour: grey
      lifts: {type: integer}
    capabilities:
      space: {type: Hall}
    requirements:
      - ground: {node: House}
    interfaces:
      Standard: {operations: {start: open.sh}}
`;

test('a type has what it inherits, refined by what it says itself', async () => {
  const { entry } = await read(FAMILY);
  expect(entry('Tower')).toEqual({
    name: 'Tower',
    kind: 'element',
    service: 'Node types',
    summary: { en: 'A tall house.' },
    description: { en: 'Seen from \\<far>.\n\nVersion `1.10`.' },
    fields: [
      {
        name: 'floors',
        type: 'integer',
        required: false,
        default: 5,
        description: { en: 'How many.' },
        constraints: { min: 5, max: 9 },
      },
      { name: 'colour', type: 'string', required: true, default: 'grey' },
      { name: 'lifts', type: 'integer', required: true },
    ],
    outputs: [{ name: 'address', type: 'string' }],
    relationships: [
      { kind: 'DerivedFrom', target: 'tosca.nodes.House' },
      {
        kind: 'StandsOn',
        target: 'tosca.nodes.House',
        name: 'ground',
        description: {
          en: 'Needs the capability `tosca.capabilities.Room`. Occurrences: `1` to `UNBOUNDED`.',
        },
      },
      { kind: 'Capability', target: 'Hall', name: 'space' },
    ],
    notes: [{ title: { en: 'Interfaces' }, body: { en: '- `Standard`: `create`, `start`' } }],
  });
  expect(names(entry('tosca.nodes.House').fields)).toEqual(['floors', 'colour']);
});

test('a missing ancestor is named, and nothing is guessed about its properties', async () => {
  const { entry, report } = await read(`node_types:
  A: {derived_from: my.Unseen, properties: {port: {default: 80}}}
  B: {derived_from: A}`);
  expect(entry('B').coverage).toMatchObject({
    fields: 'partial',
    note: { en: expect.stringContaining('`my.Unseen`') },
  });
  expect(entry('B').fields).toEqual([{ name: 'port', default: 80 }]);
  expect(report.skipped).toMatchObject([{ line: 3, message: expect.stringContaining('"my.Unseen"') }]);
});

test('a repeated key is reported, and the later one counts', async () => {
  const { field, report } = await read(
    'node_types:\n  A:\n    properties:\n      x: {type: string}\n      x: {type: integer}',
  );
  expect(field('A', 'x').type).toBe('integer');
  expect(report.skipped).toMatchObject([{ line: 6 }]);
});

const chain = (length) =>
  Array.from({ length }, (_, level) => `  T${level}: {derived_from: T${level + 1}}`).join('\n');

test.each([
  ['node_types:\n  A: {derived_from: B}\n  B: {derived_from: A}', /types\.tosca:4: .*circle: A → B → A/],
  [`node_types:\n${chain(150)}`, /limit of 100 levels/],
  ['topology_template:\n  node_templates: {}', /types\.tosca:2: .*service template.*out of scope/],
  ['node_types: [A]', /defines no TOSCA types[\s\S]*types\.tosca:2: node_types: Expected a mapping/],
])('refuses bad definitions (%#)', async (body, message) => {
  await expect(read(body)).rejects.toThrow(message);
});
