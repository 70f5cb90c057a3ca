import type { Entry } from '../model/entry.ts';
import { type CatalogView, viewOf } from '../view.ts';
import { ENTRY_KINDS, type EntryKind } from '../vocabulary.ts';
import type { Change } from './change.ts';
import { entryChanges } from './entry-changes.ts';
import { shapeComparer } from './shape-pairs.ts';

/** A generated structure is only a way to store fields. Its changes show at the entries that use it. */
function namedEntry(catalog: CatalogView, kind: EntryKind, name: string): Entry | undefined {
  const entry = catalog.get(kind, name);
  return entry?.generated ? undefined : entry;
}

function catalogChanges(oldCatalog: CatalogView, newCatalog: CatalogView): Change[] {
  const { id: catalog, dialect } = newCatalog.info;
  const compare = shapeComparer(oldCatalog, newCatalog);
  return ENTRY_KINDS.flatMap((kind) => {
    const names = new Set([...oldCatalog.names(kind), ...newCatalog.names(kind)]);
    // Only TOSCA templates name a structure. Elsewhere the fields that used it say what breaks.
    const isNamed = kind !== 'structure' || dialect === 'tosca';
    return [...names].sort().flatMap((entry): Change[] => {
      const place = { catalog, kind, entry };
      const [before, after] = [namedEntry(oldCatalog, kind, entry), namedEntry(newCatalog, kind, entry)];
      if (!before) return after ? [{ ...place, what: 'added', breaking: false }] : [];
      if (!after) return [{ ...place, what: 'removed', breaking: isNamed }];
      return entryChanges(before, after, { place, dialect, compare });
    });
  });
}

const emptied = ({ info }: CatalogView): CatalogView => viewOf({ info, entries: [] });

/** Catalogs are matched by id. One catalog and one catalog are compared whatever their ids. */
export function diffCatalogs(before: readonly CatalogView[], after: readonly CatalogView[]): Change[] {
  const oneEach = before.length === 1 && after.length === 1;
  const match = (catalog: CatalogView, among: readonly CatalogView[]): CatalogView | undefined =>
    among.find(({ info }) => oneEach || info.id === catalog.info.id);
  return [
    ...after.flatMap((catalog) => catalogChanges(match(catalog, before) ?? emptied(catalog), catalog)),
    ...before.flatMap((catalog) => (match(catalog, after) ? [] : catalogChanges(catalog, emptied(catalog)))),
  ];
}
