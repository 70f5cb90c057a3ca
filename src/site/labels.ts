import type { EntryKind } from '../catalog/vocabulary.ts';
import { GENERAL_SERVICE } from './outline.ts';
import type { Page } from './page.ts';
import type { SiteCatalog } from './site.ts';

export function serviceTitle(page: Page, catalog: SiteCatalog, service: string): string {
  const title = catalog.info.services?.find(({ name }) => name === service)?.title;
  return page.text(title) || (service === GENERAL_SERVICE ? page.say.generalService : service);
}

/** The kind in the dialect's own words: Terraform's elements are resources. */
export function kindLabel(page: Page, catalog: SiteCatalog, kind: EntryKind, number: 'one' | 'many'): string {
  const { dialect } = catalog.info;
  const ownWord = kind === 'element' && (dialect === 'terraform' || dialect === 'tosca');
  return page.say.kinds[ownWord ? dialect : kind][number === 'one' ? 0 : 1];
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
