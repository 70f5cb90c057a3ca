import { childFields } from '../lookup.ts';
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

/** The structures that a request can hold. The others of an API occur in responses alone. */
function requestStructures(catalog: CatalogView): Set<string | undefined> {
  const fields = new Set(
    catalog.names('operation').flatMap((name) => catalog.get('operation', name)?.fields ?? []),
  );
  for (const field of fields) for (const child of childFields(catalog, field) ?? []) fields.add(child);
  return new Set([...fields].map(({ structure }) => structure));
}

function catalogChanges(oldCatalog: CatalogView, newCatalog: CatalogView): Change[] {
  const { id: catalog, dialect } = newCatalog.info;
  const compare = shapeComparer(oldCatalog, newCatalog);
  const inRequests = requestStructures(oldCatalog);
  return ENTRY_KINDS.flatMap((kind) => {
    const names = new Set([...oldCatalog.names(kind), ...newCatalog.names(kind)]);
    // Only TOSCA templates name a structure. Elsewhere the fields that used it say what breaks.
    const isNamed = kind !== 'structure' || dialect === 'tosca';
    return [...names].sort().flatMap((entry): Change[] => {
      const place = { catalog, kind, entry };
      const [before, after] = [namedEntry(oldCatalog, kind, entry), namedEntry(newCatalog, kind, entry)];
      if (!before) return after ? [{ ...place, what: 'added', breaking: false }] : [];
      if (!after) return [{ ...place, what: 'removed', breaking: isNamed }];
      const written = kind !== 'structure' || dialect !== 'http' || inRequests.has(entry);
      return entryChanges(before, after, { place, dialect, written, compare });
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
