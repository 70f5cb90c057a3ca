import { PROSE } from './costs.ts';
import type { Prose } from './index-data.ts';
import type { Offer } from './matches.ts';
import type { Query } from './query.ts';
import { NONE, type SearchIndex } from './search-index.ts';
import { hasChinese } from './words.ts';

const LATE_PLACE = 100;

function matchTerms(index: SearchIndex, prose: Prose, terms: readonly string[], offer: Offer): boolean {
  const isOnPath = (row: number, term: string): boolean =>
    row !== NONE &&
    (index.table.compact[index.nameIds[row] as number]?.includes(term) ||
      isOnPath(index.parents[row] as number, term));

  let matched = false;
  for (const [row, text] of prose) {
    if (!terms.every((term) => text.includes(term) || isOnPath(row, term))) continue;
    const place = Math.max(...terms.map((term) => text.indexOf(term)));
    if (place < 0) continue;
    const lateness = Math.min(1, place / LATE_PLACE);
    const words = index.table.wordCount(index.nameIds[row] as number);
    offer(
      row,
      (index.parents[row] === NONE ? PROSE.entry : PROSE.field) +
        PROSE.lateness * lateness +
        PROSE.nameWord * words,
    );
    matched = true;
  }
  return matched;
}

function chineseWords(term: string): string[] {
  if (!hasChinese(term)) return [term];
  return Array.from(
    new Intl.Segmenter('zh', { granularity: 'word' }).segment(term),
    ({ segment }) => segment,
  );
}

/** Offers the rows that have each term as a substring of their text or their path. */
export function matchProse(index: SearchIndex, prose: Prose, { terms }: Query, offer: Offer): void {
  // Chinese has no spaces, so a phrase that is nowhere to be found may be several words.
  if (!matchTerms(index, prose, terms, offer) && terms.some(hasChinese)) {
    matchTerms(index, prose, terms.flatMap(chineseWords), offer);
  }
}
