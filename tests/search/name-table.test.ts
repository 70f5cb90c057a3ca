import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TERM } from '../../src/search/costs.ts';
import { NameTable } from '../../src/search/name-table.ts';
import { hitsOf } from '../../src/search/term-hits.ts';
import { isOneTypoApart, wordsOf } from '../../src/search/words.ts';

const SETTINGS = { seed: 1, numRuns: 500 };
const textOf = (letters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });

test("a name's compact form is its words joined, whatever it holds", () => {
  fc.assert(
    fc.property(fc.array(textOf('aB1_ .\nİß名😀', 0, 8)), (names) => {
      expect(new NameTable(names).compact).toEqual(names.map((name) => wordsOf(name).join('')));
    }),
    SETTINGS,
  );
});

test('every name with a word one typo from an unknown term is found', () => {
  const words = fc.array(textOf('abc', 3, 6), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(words, { minLength: 10 }), textOf('abc', 4, 6), (names, term) => {
      fc.pre(!names.flat().includes(term));
      const hits = hitsOf(new NameTable(names.map((name) => name.join('_'))), term);
      const isCorrected = (hit) => hit !== undefined && (hit.cost === TERM.typo || isCorrected(hit.next));
      expect(names.map((_, id) => isCorrected(hits.get(id)))).toEqual(
        names.map((name) => name.some((word) => isOneTypoApart(term, word))),
      );
    }),
    SETTINGS,
  );
});

test('a table gives the same hits whether its names were split beforehand or as they were found', () => {
  const terms = fc.array(textOf('abs', 1, 6), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(textOf('abBs_', 0, 12), { minLength: 10 }), terms, (names, queries) => {
      const [lazy, ready] = [new NameTable(names), new NameTable(names)];
      ready.splitAll();
      const costs = (hit) => (hit ? [`${hit.words} ${hit.cost}`, ...costs(hit.next)] : []);
      const found = (table, term) => names.map((_, id) => costs(hitsOf(table, term).get(id)));
      for (const term of queries) expect(found(lazy, term)).toEqual(found(ready, term));
    }),
    SETTINGS,
  );
});

test("a typo's corrections are tried in one order, whatever was searched before", () => {
  const names = ['sort', 'port_sort'];
  const [fresh, used] = [new NameTable(names), new NameTable(names)];
  hitsOf(used, 'port');
  expect(hitsOf(used, 'xort')).toEqual(hitsOf(fresh, 'xort'));
});
