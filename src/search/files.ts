// The files that carry the index. In the site each is a data script; in the package, JSON.
import type { Language } from '../catalog/vocabulary.ts';
import type { IndexData } from './index-data.ts';

export interface SiteIndexData extends IndexData {
  /** A hash of the rows. Files that count on row numbers carry it, so a cache cannot mix two deployments. */
  version: string;
}

export const SITE_INDEX = 'search/index.js';
export const PACKAGE_INDEX = 'search/index.json';
export const FULL_TEXT_FOLDER = 'pagefind';

export const ROWS_PER_SUMMARY_FILE = 256;

export function siteProse(version: string, language: Language): string {
  return `search/${version}/prose-${language}.js`;
}

export function packageProse(language: Language): string {
  return `search/prose-${language}.json`;
}

/** The file with this row's summary, at `row % ROWS_PER_SUMMARY_FILE`. */
export function siteSummaries(version: string, language: Language, row: number): string {
  return `search/${version}/${language}-${Math.floor(row / ROWS_PER_SUMMARY_FILE)}.js`;
}

/** Lists the parts of the full-text index. */
export const FULL_TEXT_PARTS = 'search/full-text.js';

export interface FullTextPart {
  language: Language;
  /** Relative to the site, and named by its content. */
  folder: string;
}

/**
 * In a page's full text, one of these comes before each field. Counting them gives the field of a match,
 * which is far cheaper than a record or an anchor for each. Plain text never has one, and Pagefind is quickest on ASCII.
 */
export const FIELD_MARK = '|';
