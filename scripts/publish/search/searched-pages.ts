import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { type CatalogView, entryKey, viewOf } from '../../../src/catalog/view.ts';
import { type IndexedPage, indexedPages } from '../../../src/search/indexed-pages.ts';
import { type PageRows, pageRows } from '../../../src/search/page-rows.ts';
import { BuildCache } from '../../files/build-cache.ts';
import { contentHash } from '../../files/content-hash.ts';
import { type EntryFile, entryFilesOf } from '../entry-files.ts';

/** The field index and the full text both need every page's rows, which are worked out once. */
export interface SearchedPages {
  catalogs: readonly Catalog[];
  views: CatalogView[];
  pages: IndexedPage[];
  /** Stands for all that the page's rows and texts are made from. */
  stampOf(page: IndexedPage): string;
  /**
   * Stands for all that a list of the whole site may show: the catalogs, the titles of their topics, each entry
   * without its fields, samples, notes and prose, and the rows. Most edits leave it as it is.
   */
  listing: string;
  /** The same, with each entry's summary and description. */
  describedListing: string;
  saveCache(): void;
}

interface StampedRows {
  stamp: string;
  rows: PageRows;
  /** Its part of `listing`. */
  listed: string;
}

function listedOf(entry: Entry, rows: PageRows): string {
  const { fields, outputs, responses, samples, notes, summary, description, ...head } = entry;
  return contentHash(JSON.stringify([head, rows]));
}

function listedCatalog({ info, guides, stacks }: Catalog): unknown {
  return [info, [guides, stacks].map((topics) => topics.map(({ name, title }) => [name, title]))];
}

/** With a cache folder, a page keeps the rows of an earlier build while its entry and its structures are the same. */
export function searchedPagesOf(
  catalogs: readonly Catalog[],
  entryFiles: ReadonlyMap<string, EntryFile> = entryFilesOf(catalogs),
  cacheFolder?: string,
): SearchedPages {
  const fileOf = ({ catalog, entry }: IndexedPage): EntryFile =>
    entryFiles.get(entryKey(catalog.info.id, entry.kind, entry.name)) as EntryFile;
  const stamp = (
    page: IndexedPage,
    { names, structures }: PageRows,
    { path, hash } = fileOf(page),
  ): string => {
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
    const file = fileOf(page);
    let stamped = earlier.get(file.path);
    if (!stamped || stamped.stamp !== stamp(page, stamped.rows, file)) {
      const rows = pageRows(page.fields);
      stamped = { stamp: stamp(page, rows, file), rows, listed: listedOf(page.entry, rows) };
      misses++;
    }
    current.set(page, stamped);
    return stamped.rows;
  });
  const listed = pages.map((page) => current.get(page)?.listed ?? listedOf(page.entry, page.rows));
  const listing = contentHash(JSON.stringify([catalogs.map(listedCatalog), listed]));
  const prose = pages.map(({ entry }) => [entry.summary, entry.description]);
  return {
    catalogs,
    views,
    pages,
    stampOf: (page) => current.get(page)?.stamp ?? stamp(page, page.rows),
    listing,
    describedListing: contentHash(JSON.stringify([listing, prose])),
    saveCache: () =>
      cache?.refresh(misses, () => Array.from(current, ([page, stamped]) => [fileOf(page).path, stamped])),
  };
}
