import { findServiceTitle } from '../catalog/lookup.ts';
import type { EntryKind } from '../catalog/vocabulary.ts';
import { kindWords } from '../i18n/terms.ts';
import { GENERAL_SERVICE } from './outline.ts';
import type { Page } from './page.ts';
import type { SiteCatalog } from './site.ts';

export function serviceTitle(page: Page, catalog: SiteCatalog, service: string): string {
  const title = findServiceTitle(catalog, service);
  return page.text(title) || (service === GENERAL_SERVICE ? page.say.generalService : service);
}

export function kindLabel(page: Page, catalog: SiteCatalog, kind: EntryKind, number: 'one' | 'many'): string {
  return kindWords(kind, catalog.info.dialect, page.language)[number === 'one' ? 0 : 1];
}

/** Each kind with its count, such as "100 elements". */
export function kindCounts(page: Page, catalog: SiteCatalog): string[] {
  const counts = new Map<EntryKind, number>();
  for (const { kind } of [...catalog.services.values()].flat()) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([kind, amount]) =>
      page.say
        .counted(amount, kindLabel(page, catalog, kind, amount === 1 ? 'one' : 'many'))
        .replaceAll(' ', '\u00a0'),
    );
}
