import type { Guide, Stack } from '../catalog/model/catalog.ts';
import type { Tool } from '../catalog/urls.ts';
import type { CatalogView } from '../catalog/view.ts';
import { LANGUAGES, type Language } from '../catalog/vocabulary.ts';
import { isTemplateDialect } from '../client/catalog/files.ts';
import type { ChangesByEntry } from './changes.ts';
import type { EntryName, IncomingRelationship } from './outline.ts';
import type { SiteSettings } from './settings.ts';

type Titled = Pick<Guide, 'name' | 'title'>;

export interface SiteCatalog extends CatalogView {
  /** The same entries, for code that uses only their `factsOf`. A page is kept when no more than their prose changes. */
  facts: CatalogView;
  services: Map<string, EntryName[]>;
  guides: readonly Titled[];
  stacks: readonly Titled[];
  guide(name: string): Guide | undefined;
  stack(name: string): Stack | undefined;
  usedBy(structure: string): EntryName[];
  incoming(element: string): IncomingRelationship[];
}

export type Topic = 'services' | 'guides' | 'stacks';

export interface Site {
  settings: SiteSettings;
  languages: Language[];
  catalogs: SiteCatalog[];
  /** The pages that the header links to. */
  tools: Tool[];
  /** Present when the site is compared with an earlier version. */
  changes?: ChangesByEntry;
}

/** A tool needs a catalog that it can work with. */
function toolsOf({ catalogs, changes }: Pick<Site, 'catalogs' | 'changes'>): Tool[] {
  const forTemplates = catalogs.filter(({ info }) => isTemplateDialect(info.dialect));
  const tools: [Tool, boolean][] = [
    ['playground', forTemplates.length > 0],
    ['designer', forTemplates.some((catalog) => catalog.names('element').length > 0)],
    ['changes', changes !== undefined],
  ];
  return tools.flatMap(([tool, isPresent]) => (isPresent ? [tool] : []));
}

export function createSite(site: Omit<Site, 'languages' | 'tools'>): Site {
  const languages = LANGUAGES.filter((language) =>
    site.catalogs.some(({ info }) => info.languages.includes(language)),
  );
  return { ...site, languages, tools: toolsOf(site) };
}

export function findCatalog(site: Site, id: string): SiteCatalog | undefined {
  return site.catalogs.find(({ info }) => info.id === id);
}

/** The wanted language if the catalog has pages in it, else its first. */
export function languageIn({ info }: CatalogView, wanted: Language): Language {
  return info.languages.includes(wanted) ? wanted : (info.languages[0] as Language);
}

const topicNamesByCatalog = new WeakMap<SiteCatalog, Record<Topic, string[]>>();

/** The same arrays on every call, as file naming remembers their clashes. */
export function topicNames(catalog: SiteCatalog): Record<Topic, string[]> {
  let names = topicNamesByCatalog.get(catalog);
  if (!names) {
    names = {
      services: [...catalog.services.keys()],
      guides: catalog.guides.map(({ name }) => name),
      stacks: catalog.stacks.map(({ name }) => name),
    };
    topicNamesByCatalog.set(catalog, names);
  }
  return names;
}
