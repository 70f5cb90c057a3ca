import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksNestTooDeep, spansNestTooDeep } from '../../src/catalog/markup-nesting.ts';

test('any mix of quotations and lists is too deep from level 201', () => {
  const marker = fc.constantFrom('>', '> ', '- ', '*  ', '+\t', '1. ', '23) ');
  fc.assert(
    fc.property(fc.array(marker, { minLength: 195, maxLength: 205 }), (markers) => {
      expect(blocksNestTooDeep(`Text.\n\n${markers.join('')}a`)).toBe(markers.length > 200);
    }),
    { seed: 1 },
  );
});

test.each([
  ['a table with stars', '| *a | [b | _c |\n'],
  ['a list with brackets', '- [0, 1) or **Note:** a\n'],
  ['paragraphs', '*a [b\n\n'],
  ['closed emphasis and links', '**a** _b_ [c](d) snake_case 2 * 3 \\[ '],
])('a long text of %s is not deep', (_, piece) => {
  expect(spansNestTooDeep(piece.repeat(1000))).toBe(false);
});

test('marks in fenced code are not counted', () => {
  const keys = '"_id": [\n'.repeat(1000);
  expect(spansNestTooDeep(keys)).toBe(true);
  expect(spansNestTooDeep(`\`\`\`json\n${keys}\`\`\``)).toBe(false);
});
