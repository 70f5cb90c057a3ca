import type { Text } from '../catalog/model/text.ts';
import type { CatalogView } from '../catalog/view.ts';
import type { Language } from '../catalog/vocabulary.ts';
import type { Prose } from './index-data.ts';
import type { IndexedPage } from './indexed-pages.ts';
import { plainText } from './plain-text.ts';
import { chineseOf } from './words.ts';

function serviceTitles({ info }: CatalogView): Map<string | undefined, Text | undefined> {
  return new Map(info.services?.map(({ name, title }) => [name, title]));
}

/**
 * Chinese gets names, summaries and descriptions, because word-based full text misses its substrings.
 * English gets entries' summaries only: it serves where there is no full text.
 */
export function buildProse(pages: readonly IndexedPage[], language: Language): Prose {
  const prose: Prose = [];
  const add = (row: number, parts: (string | undefined)[]): void => {
    const text = parts.filter(Boolean).join(' ');
    if (text) prose.push([row, plainText(text).normalize('NFKC').toLowerCase()]);
  };
  const catalogs = new Set(pages.map(({ catalog }) => catalog));
  const titles = new Map(Array.from(catalogs, (catalog) => [catalog, serviceTitles(catalog)]));
  for (const { catalog, entry, row, rows } of pages) {
    const serviceTitle = titles.get(catalog)?.get(entry.service);
    if (language === 'en') {
      add(row, [entry.summary?.en, entry.http?.path, serviceTitle?.en]);
      continue;
    }
    add(row, [{ zh: entry.name }, entry.summary, serviceTitle, entry.description].map(chineseOf));
    for (const [place, markdown] of rows.chinese) add(row + 1 + place, [markdown]);
  }
  return prose;
}
