import { GOOD_MATCH } from '../../search/costs.ts';
import type { Matches, SearchFilters } from '../../search/matches.ts';
import { parseQuery } from '../../search/query.ts';
import { readHit, searchFullText } from './full-text.ts';
import { say } from './labels.ts';
import { optionGroup } from './listbox.ts';
import { actionOption, highlighter, matchOption, textOption } from './options.ts';
import { hasFullText, type PagefindHit } from './pagefind.ts';
import type { SiteIndex } from './site-index.ts';

const FIRST_MATCHES = 10;
const MORE_MATCHES = 30;
const FIRST_TEXT_HITS = 5;
const MORE_TEXT_HITS = 15;

type TextState = 'unasked' | 'searching' | 'done' | 'failed' | 'unavailable';

/** The results of one query: the field index's at once, and the full text's when they are asked for. */
export class Results {
  readonly named = optionGroup(say.inNames);
  readonly inText = optionGroup(say.inText);
  textState: TextState = hasFullText ? 'unasked' : 'unavailable';
  /** Set while more of the index is loading. When it settles, the query should be run again. */
  readonly better?: Promise<void>;
  readonly #index: SiteIndex;
  readonly #query: string;
  readonly #filters: SearchFilters;
  readonly #onChange: () => void;
  readonly #matches: Matches;
  readonly #highlight: ReturnType<typeof highlighter>;
  readonly #shown = new Map<number, HTMLElement>();
  #hits: PagefindHit[] = [];
  #repeats = 0;
  #textSearch?: Promise<void>;

  constructor(index: SiteIndex, query: string, filters: SearchFilters, onChange: () => void) {
    this.#index = index;
    this.#query = query;
    this.#filters = filters;
    this.#onChange = onChange;
    ({ matches: this.#matches, better: this.better } = index.find(query, filters));
    this.#highlight = highlighter(parseQuery(query).terms);
    this.#showMatches(FIRST_MATCHES);
  }

  get count(): number {
    return this.#matches.count + this.#hits.length - this.#repeats;
  }

  /** Names alone match the query well, or it is plainly a name or a path. */
  get isAnswered(): boolean {
    const [best] = this.#matches.best(1);
    return best !== undefined && (best.cost < GOOD_MATCH || /^\S+[._]\S*$/.test(this.#query));
  }

  loadSummaries(): void {
    for (const [row, option] of this.#shown) {
      if (this.#index.knownSummary(row) !== undefined) continue;
      this.#index.loadSummary(row).then(
        (summary) => option.querySelector('.search-summary')?.replaceChildren(...this.#highlight(summary)),
        // The result is still good without its summary.
        () => option.querySelector('.search-summary')?.replaceChildren(),
      );
    }
  }

  /** Adds a row that starts the full-text search. */
  offerText(): void {
    if (this.textState !== 'unasked' || this.inText.hasChildNodes()) return;
    this.inText.append(actionOption(say.searchText, () => void this.searchText()));
    this.#onChange();
  }

  searchText(): Promise<void> {
    if (this.textState === 'unasked') {
      this.#textSearch = this.#loadText(async () => {
        this.#hits = await searchFullText(this.#index, this.#query, this.#filters);
        await this.#showHits(0, FIRST_TEXT_HITS);
      });
    }
    return this.#textSearch ?? Promise.resolve();
  }

  #showMatches(limit: number): void {
    this.named.querySelector('.search-action')?.remove();
    for (const match of this.#matches.best(limit).slice(this.#shown.size)) {
      const summary = this.#highlight(this.#index.knownSummary(match.row) ?? '');
      const option = matchOption(this.#index, match, this.#highlight, summary);
      this.#shown.set(match.row, option);
      this.named.append(option);
    }
    if (this.#matches.count <= limit) return;
    const showMore = (): void => {
      this.#showMatches(limit + MORE_MATCHES);
      this.loadSummaries();
      this.#onChange();
    };
    this.named.append(actionOption(say.showMore(this.#matches.count - limit), showMore));
  }

  async #loadText(load: () => Promise<void>): Promise<void> {
    if (this.textState === 'searching') return;
    this.textState = 'searching';
    this.#onChange();
    this.textState = await load().then(
      () => 'done' as const,
      () => 'failed' as const,
    );
    this.#onChange();
  }

  async #showHits(from: number, to: number): Promise<void> {
    const results = await Promise.all(this.#hits.slice(from, to).map((hit) => readHit(this.#index, hit)));
    const fresh = results.filter(({ row }) => row === undefined || !this.#shown.has(row));
    this.#repeats += results.length - fresh.length;
    if (fresh.length === 0 && to < this.#hits.length) return this.#showHits(to, 2 * to - from);
    this.inText.querySelector('.search-action')?.remove();
    this.inText.append(...fresh.map((result) => textOption(this.#index, result)));
    if (this.#hits.length <= to) return;
    const showMore = (): void => void this.#loadText(() => this.#showHits(to, to + MORE_TEXT_HITS));
    this.inText.append(actionOption(say.showMore(this.#hits.length - to), showMore));
  }
}
