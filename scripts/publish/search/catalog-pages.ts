import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { type CatalogView, viewOf } from '../../../src/catalog/view.ts';
import { type IndexedPage, indexedPages } from '../../../src/search/indexed-pages.ts';

interface CatalogPages {
  views: CatalogView[];
  pages: IndexedPage[];
}

const known = new WeakMap<readonly Catalog[], CatalogPages>();

/** The field index and the full text both need every page's tree, which is worked out once. */
export function catalogPages(catalogs: readonly Catalog[]): CatalogPages {
  let found = known.get(catalogs);
  if (!found) {
    const views = catalogs.map(viewOf);
    found = { views, pages: indexedPages(views) };
    known.set(catalogs, found);
  }
  return found;
}
