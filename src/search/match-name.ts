import { TIE, WHOLE } from './costs.ts';
import type { Offer } from './matches.ts';
import type { Query } from './query.ts';
import type { SearchIndex } from './search-index.ts';
import { MIN_LENGTH_FOR_TYPO } from './term-hits.ts';
import { isOneTypoApart } from './words.ts';

/** A plain word that more rows than this have as their name says little: `subnet` more likely means the element. */
const MAX_USES_OF_TELLING_WORD = 3;
const MAX_LENGTH_OF_DOUBTFUL_TYPO = 5;

function equalNames({ table, shortNames, uses }: SearchIndex, query: Query): Map<number, number> {
  const costs = new Map<number, number>();
  for (let id = 0; id < uses.length; id++) {
    const name = table.names[id];
    if (name === query.typed || name === query.text) costs.set(id, WHOLE.name);
    else if (query.isIdentifier && query.compact !== '') {
      const isEqual = table.compact[id] === query.compact || shortNames[id] === query.compact;
      if (isEqual) costs.set(id, WHOLE.nameInOtherStyle);
    }
  }
  return costs;
}

function misspeltNames({ table, shortNames, uses }: SearchIndex, query: Query): Map<number, number> {
  const costs = new Map<number, number>();
  const { text, compact, isIdentifier } = query;
  if (!isIdentifier || text.length < MIN_LENGTH_FOR_TYPO) return costs;
  const isDoubtful =
    table.hasWord(text) ||
    (text.length <= MAX_LENGTH_OF_DOUBTFUL_TYPO && table.text.includes(`\n${compact}`));
  for (let id = 0; id < uses.length; id++) {
    const whole = table.compact[id] as string;
    const short = shortNames[id] as string;
    if (!isOneTypoApart(compact, whole) && (short === whole || !isOneTypoApart(compact, short))) continue;
    const cost = isOneTypoApart(text, table.names[id] as string) ? WHOLE.typo : WHOLE.typoInOtherStyle;
    costs.set(id, (isDoubtful ? WHOLE.doubtfulTypo : cost) + TIE.commonName * Math.log2(uses[id] as number));
  }
  return costs;
}

/** Offers the rows whose own name is the whole query or, when there is none, one typo away from it. */
export function matchName(index: SearchIndex, query: Query, offer: Offer): void {
  const equal = equalNames(index, query);
  const costs = equal.size > 0 ? equal : misspeltNames(index, query);
  if (query.terms.length === 1) {
    for (const id of equal.keys())
      if ((index.uses[id] as number) > MAX_USES_OF_TELLING_WORD) costs.delete(id);
  }
  if (costs.size === 0) return;
  const isWanted = new Uint8Array(index.uses.length);
  for (const id of costs.keys()) isWanted[id] = 1;
  for (let row = 0; row < index.size; row++) {
    const id = index.nameIds[row] as number;
    if (isWanted[id]) offer(row, costs.get(id) as number);
  }
}
