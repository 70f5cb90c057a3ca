import type { Catalog, CatalogInfo } from './model/catalog.ts';
import type { Entry } from './model/entry.ts';
import type { EntryKind } from './vocabulary.ts';

/** Read access to one catalog. A package or a browser can offer it without loading every entry. */
export interface CatalogView {
  info: CatalogInfo;
  /** The same array on every call. */
  names(kind: EntryKind): readonly string[];
  get(kind: EntryKind, name: string): Entry | undefined;
}

/** An entry's identity as one string. */
export function entryKey(catalogId: string, kind: EntryKind, name: string): string {
  return `${catalogId}\n${kind}\n${name}`;
}

const NO_NAMES: readonly string[] = [];

type Entries = Pick<Catalog, 'info' | 'entries'>;

const views = new WeakMap<Entries, CatalogView>();

/** A catalog does not change, so it has one view. What is remembered of a view's names then serves every caller. */
export function viewOf(catalog: Entries): CatalogView {
  if (!views.has(catalog)) views.set(catalog, newView(catalog));
  return views.get(catalog) as CatalogView;
}

function newView({ info, entries }: Entries): CatalogView {
  const byKind = new Map<EntryKind, Map<string, Entry>>();
  for (const entry of entries) {
    byKind.set(entry.kind, (byKind.get(entry.kind) ?? new Map<string, Entry>()).set(entry.name, entry));
  }
  const names = new Map([...byKind].map(([kind, byName]) => [kind, [...byName.keys()]]));
  return {
    info,
    names: (kind) => names.get(kind) ?? NO_NAMES,
    get: (kind, name) => byKind.get(kind)?.get(name),
  };
}
