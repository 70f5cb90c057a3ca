import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entrySchema } from '../../src/catalog/model/entry.ts';
import { quickEntrySchema } from '../../src/catalog/model/quick-check.ts';

const { field } = fc.letrec((tie) => ({
  field: fc.record(
    {
      name: fc.constantFrom('a', 'b', 'c', ''),
      type: fc.constantFrom('string', 'list(object)', 'map(any)', 'list(string'),
      default: fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant([Number.NaN])),
      fields: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('field'), { maxLength: 2 })),
    },
    { requiredKeys: ['name'] },
  ),
}));

test('the quick check and the model agree, on the verdict and on the faults', () => {
  const verdicts = new Set();
  const entries = fc.oneof(
    field.map((one) => ({ fields: [one] })),
    field.map((one) => ({ outputs: [one] })),
    field.map((one) => ({ responses: [{ status: '200', fields: [one] }] })),
  );
  fc.assert(
    fc.property(entries, (tables) => {
      const entry = { name: 'A', kind: 'element', ...tables };
      const [quick, full] = [quickEntrySchema, entrySchema].map((schema) =>
        schema.safeParse(entry).error?.issues.map(({ path }) => path),
      );
      expect(quick).toEqual(full);
      verdicts.add(full === undefined);
    }),
    { seed: 2, numRuns: 300 },
  );
  expect(verdicts.size).toBe(2);
});

test.each([
  [{ name: 'a', required: undefined, description: { zh: '甲' } }, true],
  [{ type: 'string' }, false],
  [{ name: undefined }, false],
  [{ name: 'a', colour: 'red' }, false],
  [{ name: 'a', constructor: 'b' }, false],
  [{ name: 'a', required: 'yes' }, false],
  [{ name: 'a', description: { fr: 'a' } }, false],
  [Object.assign([], { name: 'a' }), false],
  ['name', false],
  [null, false],
])('the quick check takes %j for a field: %s', (one, isValid) => {
  const entry = { name: 'A', kind: 'element', fields: [one] };
  expect(quickEntrySchema.safeParse(entry).success).toBe(isValid);
  expect(entrySchema.safeParse(entry).success).toBe(isValid);
});
