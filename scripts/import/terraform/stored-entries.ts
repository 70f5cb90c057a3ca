import { BuildCache } from '../../files/build-cache.ts';
import { contentHash } from '../../files/content-hash.ts';
import type { ImportMemory } from './memory.ts';
import type { BuiltEntry } from './merge/build-entry.ts';

/** An entry this large has mostly repeated shapes, and is quicker to build than to store. */
const MAX_FIELDS_STORED = 2000;

/** Fills an empty memory from the cache folder, and returns the step that saves it there after the import. */
export function restoreEntries(
  memory: ImportMemory,
  cacheFolder: string,
  providers: readonly string[],
): () => void {
  const name = `terraform-${contentHash(providers.join(' '))}`;
  const cache = new BuildCache<[string, BuiltEntry]>(cacheFolder, name, providers);
  if (memory.built.isNew) memory.built.restore(cache.read());
  return () => {
    const worthStoring = [...memory.built.current].filter(
      ([, { placed, fieldCount }]) => placed > 0 && fieldCount <= MAX_FIELDS_STORED,
    );
    cache.refresh(worthStoring, worthStoring.filter(([key]) => !memory.built.knew(key)).length);
  };
}
