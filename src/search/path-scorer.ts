import { TERM, TIE, UNMATCHED } from './costs.ts';
import type { Query } from './query.ts';
import { NONE, type SearchIndex } from './search-index.ts';
import type { TermHits } from './term-hits.ts';

/** Whole words are given out first, so that a prefix cannot take a term from a name that has it in full. */
const COST_LIMITS = [TERM.word, TERM.joinedWords + TERM.prefix, TERM.insideWord];

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** Shares the terms out among the names on a row's path. One instance serves all rows, to spare allocations. */
export class PathScorer {
  readonly #index: SearchIndex;
  readonly #query: Query;
  /** By term. */
  readonly #hits: readonly TermHits[];
  /** By name id: a bit for each term that occurs in it. */
  readonly #termsIn: Int32Array;
  /** From the row up to its entry: each name, and the bits of its words that a term has taken. */
  readonly #names: number[] = [];
  readonly #taken: number[] = [];
  #unplaced = 0;

  constructor(index: SearchIndex, query: Query, hits: readonly TermHits[], termsIn: Int32Array) {
    this.#index = index;
    this.#query = query;
    this.#hits = hits;
    this.#termsIn = termsIn;
  }

  /** Undefined unless every term has a place of its own, and one is in the row's own name. */
  cost(row: number, allTerms: number): number | undefined {
    const { parents, nameIds, entryRows, serviceIds } = this.#index;
    let levels = 0;
    for (let step = row; step !== NONE; step = parents[step] as number) {
      this.#names[levels] = nameIds[step] as number;
      this.#taken[levels++] = 0;
    }
    this.#names[levels] = serviceIds[entryRows[row] as number] as number;
    this.#taken[levels] = 0;
    this.#unplaced = allTerms;

    let cost = 0;
    for (const limit of COST_LIMITS) {
      for (let level = 0; level < levels && this.#unplaced !== 0; level++) cost += this.#place(level, limit);
    }
    if (this.#unplaced !== 0 && this.#names[levels] !== NONE) {
      cost += countBits(this.#unplaced) * TERM.service + this.#place(levels, TERM.typo);
    }
    const isEntry = levels === 1;
    if (this.#unplaced !== 0 || (this.#taken[0] === 0 && !isEntry)) return undefined;
    return cost + (isEntry ? this.#leftOut(0, UNMATCHED.entryWord) : this.#leftOutOfField(levels - 1));
  }

  /** Last term first: paths are matched from their end, so a repeated word goes to the later name. */
  #place(level: number, limit: number): number {
    const name = this.#names[level] as number;
    let cost = 0;
    for (let waiting = this.#unplaced & (this.#termsIn[name] as number); waiting !== 0; ) {
      const term = 31 - Math.clz32(waiting);
      waiting ^= 1 << term;
      const taken = this.#taken[level] as number;
      let hit = this.#hits[term]?.get(name);
      while (hit && (hit.cost > limit || ((taken & hit.words) !== 0 && hit.cost !== TERM.insideWord)))
        hit = hit.next;
      if (!hit) continue;
      this.#unplaced ^= 1 << term;
      this.#taken[level] = taken | hit.words;
      cost += hit.cost;
    }
    return cost;
  }

  #leftOut(level: number, costPerWord: number): number {
    const { table, shortNames } = this.#index;
    const name = this.#names[level] as number;
    const shortName = shortNames[name] as string;
    const providerWord = shortName.length === table.compact[name]?.length ? 0 : 1;
    const missing = table.wordCount(name) - countBits((this.#taken[level] as number) | providerWord);
    const inOrder = missing === 0 && this.#query.compact.includes(shortName);
    return missing * costPerWord + (inOrder ? 0 : UNMATCHED.order);
  }

  #leftOutOfField(entryLevel: number): number {
    let cost = this.#leftOut(0, UNMATCHED.fieldWord);
    for (let level = 1; level < entryLevel; level++) {
      if (this.#taken[level] !== 0) cost += this.#leftOut(level, UNMATCHED.parentWord);
    }
    if (this.#taken[entryLevel] !== 0) return cost + this.#leftOut(entryLevel, UNMATCHED.entryWord);
    const uses = this.#index.uses[this.#names[0] as number] as number;
    return cost + UNMATCHED.wholeEntry + UNMATCHED.order + TIE.commonName * Math.log2(uses);
  }
}
