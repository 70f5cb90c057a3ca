// Compiled into every package, so it must stay small, and free of Node.
import { findEntry } from '../../../src/catalog/lookup.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import { ENTRY_KINDS, type EntryKind } from '../../../src/catalog/vocabulary.ts';
import { fieldOfEntry } from '../../../src/search/subject.ts';
import type { IndexEntry, PackageIndex } from './index-model.ts';
import { indexViews } from './index-views.ts';

export interface LookUpOptions {
  /** A catalog's id. */
  catalog?: string;
  kind?: EntryKind;
}

function locate(
  catalogs: readonly CatalogView[],
  name: string,
  options: LookUpOptions = {},
): { catalog: CatalogView; entry: Entry } | undefined {
  const wanted = catalogs.filter(({ info }) => options.catalog === undefined || info.id === options.catalog);
  for (const kind of options.kind ? [options.kind] : ENTRY_KINDS) {
    for (const catalog of wanted) {
      const entry = findEntry(catalog, name, kind);
      if (entry) return { catalog, entry };
    }
  }
  return undefined;
}

/** With no kind, an element is preferred. */
export function lookUpEntry(
  catalogs: readonly CatalogView[],
  name: string,
  options?: LookUpOptions,
): Entry | undefined {
  return locate(catalogs, name, options)?.entry;
}

/** Follows a dotted path through structures, among the entry's fields, then its outputs, then its responses. */
export function lookUpField(
  catalogs: readonly CatalogView[],
  name: string,
  path: string,
  options?: LookUpOptions,
): Field | undefined {
  const found = locate(catalogs, name, options);
  return found && fieldOfEntry(found.catalog, found.entry, path)?.field;
}

interface PackageLookUp {
  findEntry(name: string, options?: LookUpOptions): Promise<Entry | undefined>;
  findField(name: string, path: string, options?: LookUpOptions): Promise<Field | undefined>;
}

/** A bundler loads files asynchronously. So a look-up runs again after each entry that it lacked has arrived. */
export function createLookUp(index: PackageIndex, load: (row: IndexEntry) => Promise<Entry>): PackageLookUp {
  const loaded = new Map<IndexEntry, Entry>();
  let lacking: IndexEntry | undefined;
  const catalogs = indexViews(index, (row) => {
    if (!loaded.has(row)) lacking ??= row;
    return loaded.get(row);
  });

  async function complete<T>(lookUp: () => T): Promise<T> {
    const result = lookUp();
    const row = lacking;
    if (!row) return result;
    lacking = undefined;
    loaded.set(row, await load(row));
    return complete(lookUp);
  }

  return {
    findEntry: (name, options) => complete(() => lookUpEntry(catalogs, name, options)),
    findField: (name, path, options) => complete(() => lookUpField(catalogs, name, path, options)),
  };
}
