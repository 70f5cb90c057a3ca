import type { Text } from '../catalog/model/text.ts';
import type { Language } from '../catalog/vocabulary.ts';
import type { Prose } from './index-data.ts';
import type { IndexedPage } from './indexed-pages.ts';
import { plainText } from './plain-text.ts';
import { chineseOf } from './words.ts';

function serviceTitle({ catalog, entry }: IndexedPage): Text | undefined {
  return catalog.info.services?.find(({ name }) => name === entry.service)?.title;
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
  for (const page of pages) {
    const { entry, row, rows } = page;
    if (language === 'en') {
      add(row, [entry.summary?.en, entry.http?.path, serviceTitle(page)?.en]);
      continue;
    }
    add(row, [{ zh: entry.name }, entry.summary, serviceTitle(page), entry.description].map(chineseOf));
    for (const [place, markdown] of rows.chinese) add(row + 1 + place, [markdown]);
  }
  return prose;
}
