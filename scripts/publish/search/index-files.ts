import { createHash } from 'node:crypto';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { LANGUAGES } from '../../../src/catalog/vocabulary.ts';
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
import { dataScript, type OutputFile } from '../output-file.ts';
import { catalogPages } from './catalog-pages.ts';

/** Each catalog's summaries, in its own languages. Small files, so that the box loads only those that it shows. */
function summaryFiles(pages: readonly IndexedPage[], version: string): OutputFile[] {
  return LANGUAGES.flatMap((language) => {
    const files = new Map<number, string[]>();
    for (const { catalog, entry, row: entryRow, fields } of pages) {
      if (!catalog.info.languages.includes(language)) continue;
      [entry, ...fields.map(({ node }) => node.field)].forEach((item, place) => {
        const offset = (entryRow + place) % ROWS_PER_SUMMARY_FILE;
        const firstRow = entryRow + place - offset;
        if (!files.has(firstRow)) files.set(firstRow, new Array(offset).fill(''));
        (files.get(firstRow) as string[])[offset] = summaryOf(item, language);
      });
    }
    return [...files].map(([row, summaries]) => dataScript(siteSummaries(version, language, row), summaries));
  });
}

export function searchIndexFiles(catalogs: readonly Catalog[]): {
  site: OutputFile[];
  package: OutputFile[];
} {
  const { views, pages } = catalogPages(catalogs);
  const index = buildIndex(views, pages);
  const json = JSON.stringify(index);
  const version = createHash('sha256').update(json).digest('hex').slice(0, 8);
  const prose = LANGUAGES.map((language) => ({ language, rows: buildProse(pages, language) }));
  return {
    site: [
      dataScript(SITE_INDEX, { ...index, version }),
      ...prose.map(({ language, rows }) => dataScript(siteProse(version, language), rows)),
      ...summaryFiles(pages, version),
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
