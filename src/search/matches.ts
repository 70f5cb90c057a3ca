import type { EntryKind } from '../catalog/vocabulary.ts';
import { GENERATED_STRUCTURE, KIND, OTHER_KIND_THAN_ASKED, TIE } from './costs.ts';
import type { EntryTrait } from './index-data.ts';
import type { Query } from './query.ts';
import type { SearchIndex } from './search-index.ts';

export interface SearchFilters {
  catalog?: string;
  service?: string;
  kind?: EntryKind;
}

/** How the query reached a field that only a structure's own page shows. */
export interface Reached {
  entryRow: number;
  path: string;
}

export interface Match {
  row: number;
  cost: number;
  reached?: Reached;
}

export type Offer = (row: number, cost: number, reached?: Reached) => void;

function passes({ catalog, service, kind }: SearchFilters, entry: EntryTrait): boolean {
  return (
    (catalog === undefined || catalog === entry.catalog) &&
    (service === undefined || service === entry.service) &&
    (kind === undefined || kind === entry.kind)
  );
}

/** Keeps the cheapest offer for each row. */
export class Matches {
  readonly #index: SearchIndex;
  readonly #query: Query;
  readonly #filters: SearchFilters;
  /** By row: its place in the two lists below, counted from 1. */
  readonly #places: Int32Array;
  readonly #costs: number[] = [];
  readonly #rows: number[] = [];
  readonly #reached = new Map<number, Reached>();

  constructor(index: SearchIndex, query: Query, filters: SearchFilters) {
    this.#index = index;
    this.#query = query;
    this.#filters = filters;
    this.#places = new Int32Array(index.size);
  }

  get count(): number {
    return this.#rows.length;
  }

  readonly offer: Offer = (row, matchCost, reached) => {
    const entryRow = reached?.entryRow ?? (this.#index.entryRows[row] as number);
    const entry = this.#index.entryTrait(entryRow);
    if (!passes(this.#filters, entry) || (entry.generated && row === entryRow)) return;
    const cost = matchCost + this.#standing(row, entryRow, entry);
    const place = (this.#places[row] as number) - 1;
    if (place < 0) {
      this.#places[row] = this.#rows.push(row);
      this.#costs.push(cost);
    } else if (cost < (this.#costs[place] as number)) this.#costs[place] = cost;
    else return;
    if (reached) this.#reached.set(row, reached);
  };

  /** The first `limit`, cheapest first, and then in the order of the index. */
  best(limit: number): Match[] {
    const best: Match[] = [];
    let worst = Infinity;
    const trim = (): void => {
      best.sort((a, b) => a.cost - b.cost || a.row - b.row).splice(limit);
      if (best.length === limit) worst = best.at(-1)?.cost ?? -Infinity;
    };
    // One letter matches tens of thousands of rows, too many to sort within a keystroke.
    this.#costs.forEach((cost, place) => {
      if (cost <= worst && best.push({ row: this.#rows[place] as number, cost }) > 4 * limit) trim();
    });
    trim();
    return best.map((match) => ({ ...match, reached: this.#reached.get(match.row) }));
  }

  #standing(row: number, entryRow: number, entry: EntryTrait): number {
    const trait = this.#index.trait(row);
    const { kind = entry.kind } = this.#query;
    return (
      KIND[entry.kind] +
      (kind === entry.kind ? 0 : OTHER_KIND_THAN_ASKED) +
      (entry.generated ? GENERATED_STRUCTURE : 0) +
      (trait.deprecated || entry.deprecated ? TIE.deprecated : 0) +
      ('section' in trait && trait.section !== 'field' ? TIE.output : 0) +
      trait.depth * TIE.level +
      this.#index.name(entryRow).length * TIE.letter
    );
  }
}
