import { type FieldNode, fieldTree } from '../catalog/field-tree.ts';
import type { Entry } from '../catalog/model/entry.ts';
import type { FieldSection } from '../catalog/urls.ts';
import type { CatalogView } from '../catalog/view.ts';
import { ENTRY_KINDS } from '../catalog/vocabulary.ts';

export interface IndexedField {
  node: FieldNode;
  section: FieldSection;
  depth: number;
}

export interface IndexedPage {
  catalog: CatalogView;
  entry: Entry;
  /** The entry's row. Those of its fields follow. */
  row: number;
  fields: IndexedField[];
}

function shownFields(catalog: CatalogView, entry: Entry): IndexedField[] {
  const fields: IndexedField[] = [];
  const add = (nodes: readonly FieldNode[], section: FieldSection, depth = 1): void => {
    for (const node of nodes) {
      fields.push({ node, section, depth });
      add(node.children, section, depth + 1);
    }
  };
  const tree = fieldTree(catalog, entry);
  add(tree.fields, 'field');
  add(tree.outputs, 'output');
  for (const response of tree.responses) add(response.fields, 'response');
  return fields;
}

function pagesOf(catalog: CatalogView): IndexedPage[] {
  const pages = ENTRY_KINDS.flatMap((kind) =>
    catalog
      .names(kind)
      .map((name) => ({ catalog, entry: catalog.get(kind, name) as Entry, row: 0, fields: [] })),
  ) as IndexedPage[];
  const generated = new Map(
    pages.filter((page) => page.entry.generated).map((page) => [page.entry.name, page]),
  );
  // The fields of a generated structure are found where they are used, unless some page had no room for them.
  const open = new Set(pages.filter((page) => !page.entry.generated));
  for (const page of open) {
    page.fields = shownFields(catalog, page.entry);
    for (const { node } of page.fields) {
      const linked = node.cut && generated.get(node.field.structure as string);
      if (linked) open.add(linked);
    }
  }
  return pages;
}

/** Every entry with the fields that its page shows, in the order of the index's rows. */
export function indexedPages(catalogs: readonly CatalogView[]): IndexedPage[] {
  const pages = catalogs.flatMap(pagesOf);
  let row = 0;
  for (const page of pages) {
    page.row = row;
    row += 1 + page.fields.length;
  }
  return pages;
}
