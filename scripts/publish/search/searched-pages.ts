import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { type CatalogView, entryKey, viewOf } from '../../../src/catalog/view.ts';
import { type IndexedPage, indexedPages } from '../../../src/search/indexed-pages.ts';
import { type EntryFile, entryFilesOf } from '../entry-files.ts';

export interface StampedPage extends IndexedPage {
  /** Stands for all that the page's rows and texts are made from. */
  stamp: string;
}

/** The field index and the full text both need every page's tree, which is worked out once. */
export interface SearchedPages {
  catalogs: readonly Catalog[];
  views: CatalogView[];
  pages: StampedPage[];
}

function stampOf({ catalog, entry, fields }: IndexedPage, files: ReadonlyMap<string, EntryFile>): string {
  const { id } = catalog.info;
  const own = files.get(entryKey(id, entry.kind, entry.name));
  let stamp = `${own?.path} ${fields.length} ${own?.hash}`;
  for (const { node } of fields) {
    const { structure } = node.field;
    if (structure !== undefined) stamp += files.get(entryKey(id, 'structure', structure))?.hash;
  }
  return stamp;
}

export function searchedPagesOf(
  catalogs: readonly Catalog[],
  entryFiles: ReadonlyMap<string, EntryFile> = entryFilesOf(catalogs),
): SearchedPages {
  const views = catalogs.map(viewOf);
  const pages = indexedPages(views).map((page) => ({ ...page, stamp: stampOf(page, entryFiles) }));
  return { catalogs, views, pages };
}
