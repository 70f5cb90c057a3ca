import { TERM } from './costs.ts';
import type { NameTable } from './name-table.ts';
import { isOneTypoApart } from './words.ts';

const MIN_LENGTH_INSIDE_WORD = 3;
export const MIN_LENGTH_FOR_TYPO = 4;

/** A place in a name where a term of the query occurs. */
export interface Hit {
  /** One bit, for the term's position in the query. */
  term: number;
  /** A bit for each word of the name that it touches. */
  words: number;
  cost: number;
}

export interface TermHits {
  /** By name id. */
  hits: (Hit[] | undefined)[];
  /** By name id: the bits of all the terms that occur in it. */
  terms: Int32Array;
}

function costAt({ boundaryAt, wordAt }: NameTable, start: number, end: number): number | undefined {
  if (!boundaryAt[start]) return end - start >= MIN_LENGTH_INSIDE_WORD ? TERM.insideWord : undefined;
  const joined = wordAt[start] === wordAt[end - 1] ? TERM.word : TERM.joinedWords;
  return boundaryAt[end] ? joined : joined + TERM.prefix;
}

function correctionsOf({ vocabulary }: NameTable, term: string): string[] {
  if (term.length < MIN_LENGTH_FOR_TYPO) return [];
  // A known word is no typo, but its singular is worth finding.
  if (vocabulary.has(term)) return term.endsWith('s') ? [term.slice(0, -1)] : [];
  return [...vocabulary].filter((word) => isOneTypoApart(term, word));
}

export function findTermHits(table: NameTable, terms: readonly string[]): TermHits {
  const { text, nameAt, wordAt, names } = table;
  const found: TermHits = { hits: new Array(names.length), terms: new Int32Array(names.length) };

  const scan = (spelling: string, term: number, corrected: boolean): void => {
    for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + 1)) {
      const end = start + spelling.length;
      const cost = costAt(table, start, end);
      if (cost === undefined || (corrected && cost !== TERM.word)) continue;
      const name = nameAt[start] as number;
      const words = (2 << (wordAt[end - 1] as number)) - (1 << (wordAt[start] as number));
      found.hits[name] ??= [];
      found.hits[name].push({ term, words, cost: corrected ? TERM.typo : cost });
      found.terms[name] = (found.terms[name] as number) | term;
    }
  };

  // Last term first: paths are matched from their end, so a repeated word goes to the later name.
  for (let position = terms.length - 1; position >= 0; position--) {
    const term = terms[position] as string;
    scan(term, 1 << position, false);
    for (const correction of correctionsOf(table, term)) scan(correction, 1 << position, true);
  }
  return found;
}
