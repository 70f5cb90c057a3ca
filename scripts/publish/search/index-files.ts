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
import type { IndexedPage } from '../../../src/search/indexed-pages.ts';
import { summaryOf } from '../../../src/search/plain-text.ts';
import { contentHash } from '../../files/content-hash.ts';
import { type DerivedFile, dataScript, type OutputFile } from '../output-file.ts';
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
  return Array.from(byFirstRow, ([first, members]) => {
    const path = siteSummaries(version, language, first);
    return {
      inputs: `${path} ${contentHash(members.map(stampOf).join())}`,
      make: () => dataScript(path, summariesFrom(first, members, language)),
    };
  });
}

export function searchIndexFiles(searched: SearchedPages): {
  site: (OutputFile | DerivedFile)[];
  package: OutputFile[];
} {
  const { views, pages } = searched;
  const index = buildIndex(views, pages);
  const json = JSON.stringify(index);
  const version = contentHash(json).slice(0, 8);
  const prose = LANGUAGES.map((language) => ({ language, rows: buildProse(pages, language) }));
  return {
    site: [
      dataScript(SITE_INDEX, { ...index, version }),
      ...prose.map(({ language, rows }) => dataScript(siteProse(version, language), rows)),
      ...LANGUAGES.flatMap((language) => summaryFiles(searched, version, language)),
    ],
    package: [
      { path: PACKAGE_INDEX, content: `${json}\n` },
      ...prose.map(({ language, rows }) => ({
        path: packageProse(language),
        content: `${JSON.stringify(rows)}\n`,
      })),
    ],
  };
}
