import { TERM } from './costs.ts';
import type { NameTable } from './name-table.ts';
import { isOneTypoApart } from './words.ts';

const MIN_LENGTH_INSIDE_WORD = 3;
export const MIN_LENGTH_FOR_TYPO = 4;

const TERMS_REMEMBERED = 64;

/** A place in a name where a term occurs. */
export interface Hit {
  /** A bit for each word of the name that it touches. */
  words: number;
  cost: number;
  /** The term's next hit in the same name. */
  next: Hit | undefined;
}

/** By name id. */
export type TermHits = Map<number, Hit>;

function costAt({ boundaryAt, wordAt }: NameTable, start: number, end: number): number | undefined {
  if (!boundaryAt[start]) return end - start >= MIN_LENGTH_INSIDE_WORD ? TERM.insideWord : undefined;
  const joined = wordAt[start] === wordAt[end - 1] ? TERM.word : TERM.joinedWords;
  return boundaryAt[end] ? joined : joined + TERM.prefix;
}

function correctionsOf(table: NameTable, term: string): string[] {
  if (term.length < MIN_LENGTH_FOR_TYPO) return [];
  // A known word is no typo, but its singular is worth finding.
  if (table.hasWord(term)) return term.endsWith('s') ? [term.slice(0, -1)] : [];
  // One typo leaves whole what comes before the middle letter, or what comes after it.
  const middle = Math.floor(term.length / 2);
  const words = table.wordsWith(term.slice(0, middle), term.slice(middle + 1));
  // The table lists words as earlier queries met them.
  return [...words].filter((word) => isOneTypoApart(term, word)).sort();
}

function findHits(table: NameTable, term: string): TermHits {
  const { wordAt } = table;
  const first: TermHits = new Map();
  const scan = (spelling: string, corrected: boolean): void => {
    table.scan(spelling, (start, name) => {
      const end = start + spelling.length;
      const cost = costAt(table, start, end);
      if (cost === undefined || (corrected && cost !== TERM.word)) return;
      const words = (2 << (wordAt[end - 1] as number)) - (1 << (wordAt[start] as number));
      first.set(name, { words, cost: corrected ? TERM.typo : cost, next: first.get(name) });
    });
  };
  scan(term, false);
  for (const correction of correctionsOf(table, term)) scan(correction, true);
  return first;
}

const remembered = new WeakMap<NameTable, Map<string, TermHits>>();

/** A keystroke changes one term, so the others' hits are remembered. */
export function hitsOf(table: NameTable, term: string): TermHits {
  const known = remembered.get(table) ?? new Map<string, TermHits>();
  const hits = known.get(term) ?? findHits(table, term);
  if (known.size >= TERMS_REMEMBERED) known.clear();
  remembered.set(table, known.set(term, hits));
  return hits;
}
