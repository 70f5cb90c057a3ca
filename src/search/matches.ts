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
  readonly #costs: Float64Array;
  readonly #rows: number[] = [];
  readonly #reached = new Map<number, Reached>();

  constructor(index: SearchIndex, query: Query, filters: SearchFilters) {
    this.#index = index;
    this.#query = query;
    this.#filters = filters;
    this.#costs = new Float64Array(index.size).fill(Infinity);
  }

  get count(): number {
    return this.#rows.length;
  }

  readonly offer: Offer = (row, matchCost, reached) => {
    const entryRow = reached?.entryRow ?? (this.#index.entryRows[row] as number);
    const entry = this.#index.entryTrait(entryRow);
    if (!passes(this.#filters, entry) || (entry.generated && row === entryRow)) return;
    const cost = matchCost + this.#standing(row, entryRow, entry);
    const earlier = this.#costs[row] as number;
    if (cost >= earlier) return;
    if (earlier === Infinity) this.#rows.push(row);
    this.#costs[row] = cost;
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
    for (const row of this.#rows) {
      const cost = this.#costs[row] as number;
      if (cost <= worst && best.push({ row, cost }) > 4 * limit) trim();
    }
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
