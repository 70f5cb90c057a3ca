import { findServiceTitle } from '../catalog/lookup.ts';
import type { Language } from '../catalog/vocabulary.ts';
import type { Prose } from './index-data.ts';
import type { IndexedPage } from './indexed-pages.ts';
import { plainText } from './plain-text.ts';
import { chineseOf } from './words.ts';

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
  for (const { catalog, entry, row, rows } of pages) {
    const serviceTitle = findServiceTitle(catalog, entry.service);
    if (language === 'en') {
      add(row, [entry.summary?.en, entry.http?.path, serviceTitle?.en]);
      continue;
    }
    add(row, [{ zh: entry.name }, entry.summary, serviceTitle, entry.description].map(chineseOf));
    for (const [place, markdown] of rows.chinese) add(row + 1 + place, [markdown]);
  }
  return prose;
}
