import type { EntryKind } from '../../catalog/vocabulary.ts';
import { pageMessages } from '../../i18n/pages.ts';
import { searchMessages } from '../../i18n/search.ts';
import type { IndexedCatalog } from '../../search/index-data.ts';
import { currentLanguage } from '../page-context.ts';

export const language = currentLanguage();
export const say = searchMessages[language];
export const { marks } = pageMessages[language];

/** In the dialect's own words where there is one dialect. */
export function kindName(kind: EntryKind, catalogs: readonly IndexedCatalog[]): string {
  const { kinds } = pageMessages[language];
  const names = catalogs.map(({ dialect }) => {
    const ownWord = kind === 'element' && (dialect === 'terraform' || dialect === 'tosca');
    return kinds[ownWord ? dialect : kind][0];
  });
  return [...new Set(names)].join(' / ');
}
