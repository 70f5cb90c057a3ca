import { type FieldTree, fieldTree } from '../catalog/field-tree.ts';
import type { Entry } from '../catalog/model/entry.ts';
import type { CatalogView } from '../catalog/view.ts';
import { ENTRY_KINDS } from '../catalog/vocabulary.ts';
import { type PageRows, pageRows, type ShownField, shownFields } from './page-rows.ts';

type RowsOf = (page: IndexedPage) => PageRows;

const NO_ROWS = pageRows([]);

export class IndexedPage {
  readonly catalog: CatalogView;
  readonly entry: Entry;
  /** The entry's row. Those of its fields follow. */
  row = 0;
  rows = NO_ROWS;
  #tree: FieldTree | undefined;
  #fields: ShownField[] | undefined = [];

  constructor(catalog: CatalogView, entry: Entry) {
    this.catalog = catalog;
    this.entry = entry;
  }

  get tree(): FieldTree {
    this.#tree ??= fieldTree(this.catalog, this.entry);
    return this.#tree;
  }

  /** The field of each of `rows`. They are worked out only when asked for. */
  get fields(): ShownField[] {
    this.#fields ??= shownFields(this.tree);
    return this.#fields;
  }

  /** Until then, the page has no rows but the entry's. */
  open(rowsOf: RowsOf): void {
    this.#fields = undefined;
    this.rows = rowsOf(this);
  }
}

function pagesOf(catalog: CatalogView, rowsOf: RowsOf): IndexedPage[] {
  const pages = ENTRY_KINDS.flatMap((kind) =>
    catalog.names(kind).map((name) => new IndexedPage(catalog, catalog.get(kind, name) as Entry)),
  );
  const generated = new Map(
    pages.filter((page) => page.entry.generated).map((page) => [page.entry.name, page]),
  );
  // The fields of a generated structure are found where they are used, unless some page had no room for them.
  const open = new Set(pages.filter((page) => !page.entry.generated));
  for (const page of open) {
    page.open(rowsOf);
    for (const [, structure] of page.rows.cuts) {
      const linked = generated.get(structure);
      if (linked) open.add(linked);
    }
  }
  return pages;
}

/** Every entry with the fields that its page shows, in the order of the index's rows. `rowsOf` may keep rows between builds. */
export function indexedPages(
  catalogs: readonly CatalogView[],
  rowsOf: RowsOf = ({ fields }) => pageRows(fields),
): IndexedPage[] {
  const pages = catalogs.flatMap((catalog) => pagesOf(catalog, rowsOf));
  let row = 0;
  for (const page of pages) {
    page.row = row;
    row += 1 + page.rows.names.length;
  }
  return pages;
}
