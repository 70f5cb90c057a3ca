import type { Catalog } from '../../src/catalog/model/catalog.ts';
import type { Entry } from '../../src/catalog/model/entry.ts';
import { entryJson } from '../../src/catalog/urls.ts';
import { entryKey, viewOf } from '../../src/catalog/view.ts';
import { type FileRecord, recordOf } from './output/folder-writer.ts';
import { entryJsonFile } from './package/package-files.ts';

export interface EntryFile extends FileRecord {
  content: string;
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
      if (file?.path !== entryJson(view, entry.kind, entry.name)) {
        const output = entryJsonFile(view, entry);
        file = { ...recordOf(output), content: output.content as string };
        known.set(entry, file);
      }
      files.set(entryKey(catalog.info.id, entry.kind, entry.name), file);
    }
  }
  return files;
}
