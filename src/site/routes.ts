import { catalogPage, entryPage, homePage, type Tool, toolPage, topicPage } from '../catalog/urls.ts';
import { ENTRY_KINDS, type EntryKind, type Language } from '../catalog/vocabulary.ts';
import { languageIn, type Site, type SiteCatalog, type Topic, topicNames } from './site.ts';

/** A page in no particular language. Its `route` is the name of a file in src/pages. */
export type Target =
  | { route: 'home' | 'not-found' | Tool }
  | { route: 'catalog'; catalog: SiteCatalog }
  | { route: Topic; catalog: SiteCatalog; name: string }
  | { route: 'entry'; catalog: SiteCatalog; kind: EntryKind; name: string };

export type PageRequest = Target & { language: Language };

export function pagePath(site: Site, target: Target, wanted: Language): string {
  const language = 'catalog' in target ? languageIn(target.catalog, wanted) : wanted;
  switch (target.route) {
    case 'home':
      return homePage(language, site.languages);
    case 'not-found':
      return '404.html';
    case 'changes':
    case 'playground':
    case 'designer':
      return toolPage(target.route, language);
    case 'catalog':
      return catalogPage(target.catalog.info.id, language);
    case 'entry':
      return entryPage(target.catalog, target.kind, target.name, language);
    default: {
      const { catalog, route, name } = target;
      return topicPage(catalog.info.id, route, topicNames(catalog)[route], name, language);
    }
  }
}

export function languagesOf(site: Site, target: Target): Language[] {
  if (target.route === 'not-found') return site.languages.slice(0, 1);
  return 'catalog' in target ? target.catalog.info.languages : site.languages;
}

function targetsIn(catalog: SiteCatalog): Target[] {
  const topics = (['services', 'guides', 'stacks'] as const).flatMap((route) =>
    topicNames(catalog)[route].map((name): Target => ({ route, catalog, name })),
  );
  const entries = ENTRY_KINDS.flatMap((kind) =>
    catalog.names(kind).map((name): Target => ({ route: 'entry', catalog, kind, name })),
  );
  return [{ route: 'catalog', catalog }, ...topics, ...entries];
}

export function listPages(site: Site): PageRequest[] {
  const targets: Target[] = [{ route: 'home' }, { route: 'not-found' }, ...site.catalogs.flatMap(targetsIn)];
  for (const route of site.tools) targets.push({ route });
  return targets.flatMap((target) => languagesOf(site, target).map((language) => ({ ...target, language })));
}
