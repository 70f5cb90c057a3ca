import type { EntryKind } from '../../catalog/vocabulary.ts';
import { searchMessages } from '../../i18n/search.ts';
import { kindWords, terms } from '../../i18n/terms.ts';
import type { IndexedCatalog } from '../../search/index-data.ts';
import { currentLanguage } from '../page-context.ts';

export const language = currentLanguage();
export const say = searchMessages[language];
export const { marks } = terms[language];

/** In the dialect's own words where there is one dialect. */
export function kindName(kind: EntryKind, catalogs: readonly IndexedCatalog[]): string {
  const names = catalogs.map(({ dialect }) => kindWords(kind, dialect, language)[0]);
  return [...new Set(names)].join(' / ');
}
