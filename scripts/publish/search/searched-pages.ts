import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { type CatalogView, entryKey, viewOf } from '../../../src/catalog/view.ts';
import { type IndexedPage, indexedPages } from '../../../src/search/indexed-pages.ts';
import { type PageRows, pageRows } from '../../../src/search/page-rows.ts';
import { BuildCache } from '../../files/build-cache.ts';
import { type EntryFile, entryFilesOf } from '../entry-files.ts';

/** The field index and the full text both need every page's rows, which are worked out once. */
export interface SearchedPages {
  catalogs: readonly Catalog[];
  views: CatalogView[];
  pages: IndexedPage[];
  /** Stands for all that the page's rows and texts are made from. */
  stampOf(page: IndexedPage): string;
  saveCache(): void;
}

interface StampedRows {
  stamp: string;
  rows: PageRows;
}

/** With a cache folder, a page keeps the rows of an earlier build while its entry and its structures are the same. */
export function searchedPagesOf(
  catalogs: readonly Catalog[],
  entryFiles: ReadonlyMap<string, EntryFile> = entryFilesOf(catalogs),
  cacheFolder?: string,
): SearchedPages {
  const fileOf = ({ catalog, entry }: IndexedPage): EntryFile =>
    entryFiles.get(entryKey(catalog.info.id, entry.kind, entry.name)) as EntryFile;
  const stamp = (page: IndexedPage, { names, structures }: PageRows): string => {
    const { path, hash } = fileOf(page);
    const hashes = structures.map(
      (name) => entryFiles.get(entryKey(page.catalog.info.id, 'structure', name))?.hash,
    );
    return `${path} ${names.length} ${hash} ${hashes}`;
  };

  const cache =
    cacheFolder === undefined
      ? undefined
      : new BuildCache<[string, StampedRows]>(cacheFolder, 'search-rows', null);
  const earlier = new Map(cache?.read());
  const current = new Map<IndexedPage, StampedRows>();
  let misses = 0;
  const views = catalogs.map(viewOf);
  const pages = indexedPages(views, (page) => {
    let stamped = earlier.get(fileOf(page).path);
    if (!stamped || stamped.stamp !== stamp(page, stamped.rows)) {
      const rows = pageRows(page.fields);
      stamped = { stamp: stamp(page, rows), rows };
      misses++;
    }
    current.set(page, stamped);
    return stamped.rows;
  });
  return {
    catalogs,
    views,
    pages,
    stampOf: (page) => current.get(page)?.stamp ?? stamp(page, page.rows),
    saveCache: () =>
      cache?.refresh(misses, () => Array.from(current, ([page, stamped]) => [fileOf(page).path, stamped])),
  };
}
