import type { Text } from '../catalog/model/text.ts';
import type { Language } from '../catalog/vocabulary.ts';
import type { Prose } from './index-data.ts';
import type { IndexedPage } from './indexed-pages.ts';
import { plainText } from './plain-text.ts';
import { hasChinese } from './words.ts';

/** An imported text may be filed under the wrong language, so Chinese is told by its characters. */
function chineseOf(text: Text | undefined): string | undefined {
  return [text?.zh, text?.en].find((version) => version !== undefined && hasChinese(version));
}

/**
 * Chinese gets names, summaries and descriptions, because word-based full text misses its substrings.
 * English gets entries' summaries only: it serves where there is no full text.
 */
export function buildProse(pages: readonly IndexedPage[], language: Language): Prose {
  const prose: Prose = [];
  const add = (row: number, ...parts: (string | undefined)[]): void => {
    const text = parts.filter(Boolean).join(' ');
    if (text) prose.push([row, plainText(text).normalize('NFKC').toLowerCase()]);
  };
  for (const { catalog, entry, row, fields } of pages) {
    const service = catalog.info.services?.find(({ name }) => name === entry.service)?.title;
    if (language === 'en') {
      add(row, entry.summary?.en, entry.http?.path, service?.en);
      continue;
    }
    add(row, ...[{ zh: entry.name }, entry.summary, service, entry.description].map(chineseOf));
    fields.forEach(({ node: { field } }, place) => {
      add(row + 1 + place, chineseOf({ zh: field.name }), chineseOf(field.description));
    });
  }
  return prose;
}
