import { nearMatches } from '../../../src/catalog/near-match.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import type { Language } from '../../../src/catalog/vocabulary.ts';
import { buildIndex } from '../../../src/search/build-index.ts';
import { buildProse } from '../../../src/search/build-prose.ts';
import type { Prose } from '../../../src/search/index-data.ts';
import { indexedPages } from '../../../src/search/indexed-pages.ts';
import type { SearchFilters } from '../../../src/search/matches.ts';
import { resultOf, type SearchResult } from '../../../src/search/result.ts';
import { search } from '../../../src/search/search.ts';
import { SearchIndex } from '../../../src/search/search-index.ts';
import { type IndexSource, prebuiltIndex } from './prebuilt-index.ts';

const DEFAULT_LIMIT = 20;

export interface SearchOptions extends SearchFilters {
  /** The most results to give. The default is 20. */
  limit?: number;
  /** The language of the pages that results name. */
  language?: Language;
}

function indexInMemory(views: readonly CatalogView[]): IndexSource {
  const pages = indexedPages(views);
  return { data: buildIndex(views, pages), prose: (language) => buildProse(pages, language) };
}

export class Searcher {
  readonly #source: IndexSource;
  readonly #index: SearchIndex;
  readonly #prose: Partial<Record<Language, Prose>> = {};

  constructor(views: readonly CatalogView[]) {
    this.#source = prebuiltIndex(views) ?? indexInMemory(views);
    this.#index = new SearchIndex(this.#source.data);
  }

  get services(): string[] {
    return [...new Set(this.#index.entries.flatMap((row) => this.#index.entryTrait(row).service ?? []))];
  }

  find(
    query: string,
    { limit = DEFAULT_LIMIT, language = 'en', ...filters }: SearchOptions = {},
  ): SearchResult[] {
    return search(this.#index, query, filters, (wanted) => this.#proseOf(wanted))
      .best(limit)
      .map((match) => resultOf(this.#index, match, language));
  }

  /** For a name too badly misspelt to be found. */
  nearNames(name: string): string[] {
    return nearMatches(name, this.#source.data.names);
  }

  #proseOf(language: Language): Prose {
    this.#prose[language] ??= this.#source.prose(language);
    return this.#prose[language];
  }
}

/** A function that finds entries and fields in these catalogs, best first. */
export function openSearch(views: readonly CatalogView[]): Searcher['find'] {
  const searcher = new Searcher(views);
  return (query, options) => searcher.find(query, options);
}
