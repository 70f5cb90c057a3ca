import { addTo } from '../../../src/catalog/add-to.ts';
import { LANGUAGES, type Language } from '../../../src/catalog/vocabulary.ts';
import { buildIndex } from '../../../src/search/build-index.ts';
import { buildProse } from '../../../src/search/build-prose.ts';
import {
  PACKAGE_INDEX,
  packageProse,
  ROWS_PER_SUMMARY_FILE,
  SITE_INDEX,
  siteProse,
  siteSummaries,
} from '../../../src/search/files.ts';
import type { IndexData, Prose } from '../../../src/search/index-data.ts';
import type { IndexedPage } from '../../../src/search/indexed-pages.ts';
import { summaryOf } from '../../../src/search/plain-text.ts';
import { contentHash } from '../../files/content-hash.ts';
import { type DerivedFile, derivedDataScript, jsonText } from '../output-file.ts';
import type { SearchedPages } from './searched-pages.ts';

function summariesFrom(firstRow: number, pages: readonly IndexedPage[], language: Language): string[] {
  const summaries: string[] = [];
  for (const { entry, row, fields } of pages) {
    [entry, ...fields.map(({ node }) => node.field)].forEach((item, place) => {
      const offset = row + place - firstRow;
      if (offset >= 0 && offset < ROWS_PER_SUMMARY_FILE) summaries[offset] = summaryOf(item, language);
    });
  }
  return Array.from(summaries, (summary = '') => summary);
}

/** Each catalog's summaries, in its own languages. Small files, so that the box loads only those that it shows. */
function summaryFiles({ pages, stampOf }: SearchedPages, version: string, language: Language): DerivedFile[] {
  const byFirstRow = new Map<number, IndexedPage[]>();
  for (const page of pages) {
    const { catalog, row, rows } = page;
    if (!catalog.info.languages.includes(language)) continue;
    for (
      let first = row - (row % ROWS_PER_SUMMARY_FILE);
      first <= row + rows.names.length;
      first += ROWS_PER_SUMMARY_FILE
    )
      addTo(byFirstRow, first, page);
  }
  return Array.from(byFirstRow, ([first, members]) =>
    derivedDataScript(siteSummaries(version, language, first), contentHash(members.map(stampOf).join()), () =>
      summariesFrom(first, members, language),
    ),
  );
}

export interface SearchIndexFiles {
  /** The first is the index itself. */
  package: [DerivedFile, ...DerivedFile[]];
  /** Takes the hash of the package's index. */
  site(indexHash: string): DerivedFile[];
}

export function searchIndexFiles(searched: SearchedPages): SearchIndexFiles {
  const { views, pages, listing, describedListing } = searched;
  let index: IndexData | undefined;
  const prose: Partial<Record<Language, Prose>> = {};
  const getIndex = (): IndexData => (index ??= buildIndex(views, pages));
  const getProse = (language: Language): Prose => (prose[language] ??= buildProse(pages, language));
  return {
    package: [
      { path: PACKAGE_INDEX, inputs: listing, make: () => jsonText(getIndex()) },
      ...LANGUAGES.map((language) => ({
        path: packageProse(language),
        inputs: describedListing,
        make: () => jsonText(getProse(language)),
      })),
    ],
    site(indexHash) {
      const version = indexHash.slice(0, 8);
      return [
        derivedDataScript(SITE_INDEX, listing, () => ({ ...getIndex(), version })),
        ...LANGUAGES.flatMap((language) => [
          derivedDataScript(siteProse(version, language), describedListing, () => getProse(language)),
          ...summaryFiles(searched, version, language),
        ]),
      ];
    },
  };
}
