import type { Language } from '../../catalog/vocabulary.ts';
import { ROWS_PER_SUMMARY_FILE, type SiteIndexData, siteProse, siteSummaries } from '../../search/files.ts';
import type { Prose } from '../../search/index-data.ts';
import type { Matches, SearchFilters } from '../../search/matches.ts';
import { pageLanguage } from '../../search/result.ts';
import { search } from '../../search/search.ts';
import { type IndexedEntries, SearchIndex } from '../../search/search-index.ts';
import { loadData } from '../load-script.ts';
import { language } from './labels.ts';
import { hasFullText } from './pagefind.ts';

/** The index, with the files that are loaded only when a search needs them. */
export class SiteIndex extends SearchIndex {
  readonly #version: string;
  readonly #prose = new Map<Language, Prose>();
  readonly #summaries = new Map<number, string>();

  constructor(data: SiteIndexData) {
    super(data);
    this.#version = data.version;
    this.table.splitAll();
  }

  /** `better` is set when prose is on its way. Once that settles, the same search finds more. */
  find(query: string, filters: SearchFilters): { matches: Matches; better?: Promise<void> } {
    let better: Promise<void> | undefined;
    const matches = search(this, query, filters, (wanted) => {
      // Full text covers English summaries, and much else.
      if (wanted === 'en' && hasFullText) return undefined;
      if (!this.#prose.has(wanted)) better = this.#loadProse(wanted);
      return this.#prose.get(wanted);
    });
    return { matches, better };
  }

  knownSummary(row: number): string | undefined {
    return this.#summaries.get(row);
  }

  async loadSummary(row: number): Promise<string> {
    const { languages } = (this.catalogs.get(this.entryTrait(row).catalog) as IndexedEntries).info;
    const summaries = await loadData<string[]>(
      siteSummaries(this.#version, pageLanguage(languages, language), row),
    );
    const summary = summaries[row % ROWS_PER_SUMMARY_FILE] ?? '';
    this.#summaries.set(row, summary);
    return summary;
  }

  async #loadProse(wanted: Language): Promise<void> {
    this.#prose.set(wanted, await loadData<Prose>(siteProse(this.#version, wanted)));
  }
}
