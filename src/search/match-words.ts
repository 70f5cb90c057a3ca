import type { Offer } from './matches.ts';
import { PathScorer } from './path-scorer.ts';
import type { Query } from './query.ts';
import { NONE, type SearchIndex } from './search-index.ts';
import { hitsOf } from './term-hits.ts';

/** Rows that have a term of their own and every term on their path. This loop sees each row, so it does no more. */
function candidates(index: SearchIndex, termsIn: Int32Array, allTerms: number): number[] {
  const { nameIds, depths, serviceIds } = index;
  const termsAbove = new Int32Array(index.maxDepth + 2);
  const rows: number[] = [];
  for (let row = 0; row < nameIds.length; row++) {
    const depth = depths[row] as number;
    let own = termsIn[nameIds[row] as number] as number;
    if (depth === 0 && serviceIds[row] !== NONE) own |= termsIn[serviceIds[row] as number] as number;
    const onPath = own | (termsAbove[depth] as number);
    termsAbove[depth + 1] = onPath;
    if (onPath === allTerms && own !== 0) rows.push(row);
  }
  return rows;
}

/** Offers the rows whose path holds every term, in any order. */
export function matchWords(index: SearchIndex, query: Query, offer: Offer): void {
  const hits = query.terms.map((term) => hitsOf(index.table, term));
  if (hits.length === 0 || hits.some(({ size }) => size === 0)) return;
  const termsIn = new Int32Array(index.table.names.length);
  hits.forEach((ofTerm, term) => {
    for (const name of ofTerm.keys()) termsIn[name] = (termsIn[name] as number) | (1 << term);
  });
  const allTerms = (1 << hits.length) - 1;
  const scorer = new PathScorer(index, query, hits, termsIn);
  for (const row of candidates(index, termsIn, allTerms)) {
    const cost = scorer.cost(row, allTerms);
    if (cost !== undefined) offer(row, cost);
  }
}
