import { extname, resolve } from 'node:path';
import { BuildCache } from '../../files/build-cache.ts';
import { contentHash } from '../../files/content-hash.ts';
import { parseData } from '../../files/data-file.ts';
import { readText } from '../../files/read-text.ts';
import { type EntryFile, readEntryFile } from './entry-file.ts';

/** The sound entries of each folder's last reading in this process, by the hash of their text. */
const lastReadings = new Map<string, Map<string, EntryFile>>();

export interface EntryMemory {
  read(file: string): EntryFile;
  save(): void;
}

/** Parsing YAML is most of a rebuild, so a file whose text is known is not parsed again. */
export function entryMemory(folder: string, cacheFolder: string | undefined): EntryMemory {
  const path = resolve(folder);
  const cache =
    cacheFolder === undefined
      ? undefined
      : new BuildCache<[string, EntryFile]>(cacheFolder, `folder-${contentHash(path)}`, path);
  const earlier = lastReadings.get(path) ?? new Map(cache?.read());
  const current = new Map<string, EntryFile>();
  if (cache) lastReadings.set(path, current);
  return {
    read(file) {
      const text = readText(file);
      const key = extname(file) + contentHash(text);
      const entryFile = earlier.get(key) ?? readEntryFile(parseData(text, file));
      if (entryFile.problems.length === 0) current.set(key, entryFile);
      return entryFile;
    },
    save() {
      cache?.refresh([...current.keys()].filter((key) => !earlier.has(key)).length, () => [...current]);
    },
  };
}
