import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldTree, flattenNodes } from '../../../src/catalog/field-tree.ts';
import { names } from '../definitions/imported.ts';
import { importSchemas, ref, text } from './describe.ts';

const nullable = { rule: { en: 'May be null.' } };

test.each([
  [
    { ...text, nullable: true },
    { type: 'string', ...nullable },
  ],
  [{ type: ['string', 'null'] }, { type: 'string', ...nullable }],
  [{ anyOf: [ref('Tag'), { type: 'null' }] }, { type: 'object', structure: 'Tag', ...nullable }],
  [{ type: ['string', 'integer'] }, { type: 'any', typeName: 'string | integer' }],
  [
    { type: 'number', minimum: 0, exclusiveMinimum: true, maximum: 5 },
    { type: 'number', constraints: { exclusiveMin: 0, max: 5 } },
  ],
  [
    { type: 'number', exclusiveMaximum: 5 },
    { type: 'number', constraints: { exclusiveMax: 5 } },
  ],
  [
    { type: 'integer', minimum: '1', maximum: '' },
    { type: 'integer', constraints: { min: 1 } },
  ],
  [{ const: 'a' }, { type: 'string', constraints: { values: ['a'] } }],
  [{ oneOf: [{ const: 1 }, { const: 2 }] }, { type: 'integer', constraints: { values: [1, 2] } }],
  [
    { ...text, not: { enum: ['root'] } },
    { type: 'string', constraints: { forbiddenValues: ['root'] } },
  ],
  [
    { items: { ...text, maxLength: 3 }, maxItems: 2, uniqueItems: true },
    { type: 'set(string)', constraints: { maxLength: 3, maxItems: 2 } },
  ],
  [{ additionalProperties: { items: ref('Tag') } }, { type: 'map(list(object))', structure: 'Tag' }],
  [{ type: 'object', additionalProperties: true }, { type: 'map(any)' }],
  [
    { allOf: [ref('Tag')], description: 'Mine.' },
    { type: 'object', structure: 'Tag', description: { en: 'Mine.' } },
  ],
  [
    { ...ref('Size'), maximum: 4, default: 2 },
    { type: 'integer', typeName: 'Size', default: 2, constraints: { min: 1, max: 4 } },
  ],
  [
    { ...text, format: 'password', deprecated: true },
    { type: 'string', sensitive: true, deprecated: {}, constraints: { format: 'password' } },
  ],
  [
    { ...text, pattern: 'a++(?>b)' },
    { type: 'string', rule: { en: '`pattern: a++(?>b)`' } },
  ],
  [true, { type: 'any' }],
])('reads the property %j', async (value, expected) => {
  const { field } = await importSchemas({
    Box: { properties: { value } },
    Tag: { properties: { label: text } },
    Size: { type: 'integer', minimum: 1, maximum: 9 },
  });
  expect(field('Box', 'value')).toEqual({ name: 'value', required: false, ...expected });
});

test('a named schema that is no object is described in words', async () => {
  const { entry } = await importSchemas({ Size: { type: 'integer', minimum: 1, maximum: 9 } });
  expect(entry('Size').description.en).toBe('A value of type `integer`: 1 to 9.');
});

const Pet = {
  required: ['kind'],
  properties: { kind: { enum: ['cat', 'dog'], description: 'Its kind.' } },
  oneOf: [ref('Cat'), ref('Dog')],
};
const Cat = {
  allOf: [ref('Pet'), { required: ['lives'], properties: { kind: { const: 'cat' }, lives: text } }],
};
const Dog = { allOf: [ref('Pet'), { properties: { kind: { const: 'dog' }, bark: text } }] };

test.each([
  ['parent', { Pet, Cat, Dog }],
  ['subtypes', { Cat, Dog, Pet }],
])('subtypes inherit from their parent and not from each other (%s first)', async (_, schemas) => {
  const { entry, field } = await importSchemas(schemas);
  expect(entry('Cat').fields).toMatchObject([
    { name: 'kind', required: true, description: { en: 'Its kind.' }, constraints: { values: ['cat'] } },
    { name: 'lives', required: true },
  ]);
  expect(names(entry('Dog').fields)).toEqual(['kind', 'bark']);
  expect(field('Pet', 'kind')).toMatchObject({ required: true, constraints: { values: ['cat', 'dog'] } });
  expect(field('Pet', 'lives')).toMatchObject({
    required: false,
    rule: { en: 'Only in [`Cat`](entry:structure/Cat).' },
  });
});

test('a subtype that its ancestor lists keeps what lies between them', async () => {
  const { entry } = await importSchemas({
    Pet: { ...Pet, oneOf: [ref('Kitten')] },
    Kitten: { allOf: [ref('Cat'), { properties: { weeks: text } }] },
    Cat,
  });
  expect(names(entry('Kitten').fields)).toEqual(['kind', 'lives', 'weeks']);
});

test('a choice between structures is stored once', async () => {
  const either = () => ({ anyOf: [text, ref('A'), ref('B')] });
  const { entry, field } = await importSchemas({
    A: { properties: { a: either() } },
    B: { properties: { b: either() } },
  });
  expect(field('A', 'a')).toMatchObject({ type: 'any', typeName: 'string | object', structure: 'A-or-B' });
  expect(entry('A-or-B').generated).toBe(true);
  expect(field('A', 'a.b.a.b').structure).toBe('A-or-B');
});

test('cycles end in a link', async () => {
  const { field } = await importSchemas({
    Node: {
      properties: {
        next: ref('Node'),
        rich: { allOf: [ref('Node'), { properties: { x: text } }] },
        tree: ref('Tree'),
      },
    },
    Tree: { items: ref('Tree') },
  });
  expect(field('Node', 'next').structure).toBe('Node');
  expect(field('Node', 'rich.x').type).toBe('string');
  expect(field('Node', 'rich.rich').structure).toBe('Node');
  expect(field('Node', 'tree').type).toBe('list(any)');
});

test('names that objects inherit are ordinary names', async () => {
  const { field } = await importSchemas(
    JSON.parse('{"__proto__": {"properties": {"constructor": {"$ref": "#/components/schemas/toString"}}}}'),
  );
  expect(field('__proto__', 'constructor')).toEqual({ name: 'constructor', required: false });
});

test('any web of schemas gives valid entries whose links all resolve', async () => {
  const name = fc.constantFrom('A', 'B', 'C');
  const { schema } = fc.letrec((tie) => {
    const some = fc.array(tie('schema'), { maxLength: 2 });
    const parts = {
      type: fc.constantFrom('object', 'array', 'string', ['integer', 'null'], 'file'),
      properties: fc.dictionary(name, tie('schema'), { maxKeys: 2 }),
      items: tie('schema'),
      additionalProperties: tie('schema'),
      allOf: some,
      oneOf: some,
      required: fc.array(name),
    };
    return {
      schema: fc.oneof({ maxDepth: 2 }, name.map(ref), fc.jsonValue({ maxDepth: 1 }), {
        weight: 3,
        arbitrary: fc.record(parts, { requiredKeys: [] }),
      }),
    };
  });
  await fc.assert(
    fc.asyncProperty(fc.record({ A: schema, B: schema, C: schema }), async (schemas) => {
      const { entries, view } = await importSchemas(schemas);
      expect(names(entries)).toEqual(expect.arrayContaining(['A', 'B', 'C']));
      for (const { field } of entries.flatMap((entry) => flattenNodes(fieldTree(view, entry).fields))) {
        if (field.structure) expect(view.names('structure')).toContain(field.structure);
      }
    }),
    { seed: 6, numRuns: 100 },
  );
}, 30_000);
