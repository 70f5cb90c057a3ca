import { defineLiveCollection } from 'astro:content';
import type { LiveLoader } from 'astro/loaders';
import type { Entry } from './catalog/model/entry.ts';
import { quickEntrySchema } from './catalog/model/quick-check.ts';
import type { CatalogView } from './catalog/view.ts';
import { ENTRY_KINDS, type EntryKind } from './catalog/vocabulary.ts';

interface EntryFilter {
  catalog: CatalogView;
  kind: EntryKind;
  name: string;
}

function collectionEntry({ catalog, kind, name }: EntryFilter): { id: string; data: Entry } | undefined {
  const data = catalog.get(kind, name);
  return data && { id: `${catalog.info.id}/${kind}/${name}`, data };
}

/** Live, so that entries go straight from the catalog to the page, and never through Astro's data store. */
const catalogLoader: LiveLoader<Entry, EntryFilter, { catalog: CatalogView }> = {
  name: 'catalog',
  loadEntry: async ({ filter }) => collectionEntry(filter),
  loadCollection: async ({ filter }) => ({
    entries: ENTRY_KINDS.flatMap(
      (kind) =>
        filter?.catalog.names(kind).flatMap((name) => collectionEntry({ ...filter, kind, name }) ?? []) ?? [],
    ),
  }),
};

export const collections = {
  entries: defineLiveCollection({ loader: catalogLoader, schema: quickEntrySchema }),
};
