import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import { ENTRY_KINDS, FORMAT_VERSION } from '../../../src/catalog/vocabulary.ts';
import { InputError, type Problem } from '../../files/problem.ts';
import type { IndexEntry, PackageIndex } from '../../publish/package/index-model.ts';
import { indexViews } from '../../publish/package/index-views.ts';
import { INDEX_FILE } from '../../publish/package/layout.ts';
import { checkOutline } from './outline.ts';
import { REBUILD_HINT, readPackageFile } from './read-package-file.ts';

function readsAsIndex(folder: string): boolean {
  try {
    return Object.hasOwn(Object(readPackageFile(folder, INDEX_FILE)), 'formatVersion');
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** True for a damaged package and for one of another format version too, so that each gets its own message. */
export function isPackage(folder: string): boolean {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return false;
  return (
    existsSync(join(folder, INDEX_FILE)) && (existsSync(join(folder, 'catalogs')) || readsAsIndex(folder))
  );
}

/** Without these checks, a damaged row would only look like an entry that does not exist. */
function indexFault(index: Partial<PackageIndex>): Problem | undefined {
  const { catalogs = [], entries = [] } = index;
  const missing = (['formatVersion', 'catalogs', 'entries'] as const).find((key) => index[key] === undefined);
  if (missing) return { path: missing, message: 'It is missing.' };
  const bare = catalogs.findIndex(({ title, languages }) => !title || !languages?.length);
  if (bare >= 0) return { path: `catalogs.${bare}`, message: 'It needs a title and a language.' };
  const ids = new Set(catalogs.map(({ id }) => id));
  const stray = entries.findIndex(({ catalog, kind }) => !ids.has(catalog) || !ENTRY_KINDS.includes(kind));
  return stray < 0 ? undefined : { path: `entries.${stray}`, message: 'Its catalog or its kind is unknown.' };
}

export function readIndex(folder: string): PackageIndex {
  const file = join(folder, INDEX_FILE);
  const index: Partial<PackageIndex> = Object(readPackageFile(folder, INDEX_FILE));
  if (index.formatVersion !== undefined && index.formatVersion !== FORMAT_VERSION) {
    throw new InputError({
      file,
      message: `The package has format version ${JSON.stringify(index.formatVersion)}, and this Stackdex reads version ${FORMAT_VERSION}.`,
      hint: 'Upgrade Stackdex, or build the package again from its sources.',
    });
  }
  checkOutline(index, file);
  const fault = indexFault(index);
  if (fault) throw new InputError({ ...fault, file, hint: REBUILD_HINT });
  return index as PackageIndex;
}

export function readEntry(folder: string, row: IndexEntry): Entry {
  const file = join(folder, row.file);
  const value = readPackageFile(folder, row.file);
  checkOutline(value, file);
  const entry = value as Entry;
  if (entry.kind !== row.kind || entry.name !== row.name) {
    const message = `The index says that this file holds the ${row.kind} ${JSON.stringify(row.name)}, and it does not.`;
    throw new InputError({ file, message, hint: REBUILD_HINT });
  }
  return entry;
}

export interface PackageView extends CatalogView {
  /** Where the package's other files, such as its search index, are. */
  packageFolder: string;
}

/** Reads the index now, and each entry when it is first asked for. */
export function openPackage(folder: string): PackageView[] {
  const views = indexViews(readIndex(folder), (row) => readEntry(folder, row));
  return views.map((view) => ({ ...view, packageFolder: folder }));
}
