import type { Catalog } from '../../src/catalog/model/catalog.ts';
import type { Entry } from '../../src/catalog/model/entry.ts';
import { entryJson } from '../../src/catalog/urls.ts';
import { entryKey, viewOf } from '../../src/catalog/view.ts';
import { type FileRecord, recordOf } from './output/folder-writer.ts';
import { entryJsonFile } from './package/package-files.ts';
import { sharedBytes } from './shared-bytes.ts';

export interface EntryFile extends FileRecord {
  content: Uint8Array;
}

/** `serve` gets the same object for an entry that has not changed. */
const known = new WeakMap<Entry, EntryFile>();

/** Each entry's JSON by `entryKey`, made once for the package, the site and the renderer. */
export function entryFilesOf(catalogs: readonly Catalog[]): Map<string, EntryFile> {
  const files = new Map<string, EntryFile>();
  for (const catalog of catalogs) {
    const view = viewOf(catalog);
    for (const entry of catalog.entries) {
      let file = known.get(entry);
      if (!file || file.path !== entryJson(view, entry.kind, entry.name)) {
        const { path, content: json } = entryJsonFile(view, entry);
        const content = sharedBytes(json);
        file = { ...recordOf({ path, content }), content };
        known.set(entry, file);
      }
      files.set(entryKey(catalog.info.id, entry.kind, entry.name), file);
    }
  }
  return files;
}
