import { addTo } from '../../../src/catalog/add-to.ts';
import { fileNameAmong } from '../../../src/catalog/file-names.ts';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { shardPath } from '../../../src/client/catalog/files.ts';
import { GENERAL_SERVICE } from '../../../src/site/outline.ts';

export interface Shard {
  path: string;
  service: string;
  entries: Entry[];
}

const SHARD_SIZE = 40_000;
/** A larger catalog gets larger shards, because hosts limit the number of files. */
const MOST_FULL_SHARDS = 600;

/** Neighbours of one service share a shard, since a template tends to use them together. */
export function shardsOf(
  { info, entries }: Pick<Catalog, 'info' | 'entries'>,
  sizeOf: (entry: Entry) => number,
): Shard[] {
  const byService = new Map<string, Entry[]>();
  let total = 0;
  for (const entry of entries) {
    addTo(byService, entry.service ?? GENERAL_SERVICE, entry);
    total += sizeOf(entry);
  }
  const limit = Math.max(SHARD_SIZE, total / MOST_FULL_SHARDS);
  const services = [...byService.keys()];
  return [...byService].flatMap(([service, members]) => {
    const parts: Entry[][] = [];
    let size = Number.POSITIVE_INFINITY;
    for (const entry of members) {
      size += sizeOf(entry);
      if (size > limit) {
        parts.push([]);
        size = sizeOf(entry);
      }
      parts.at(-1)?.push(entry);
    }
    const stem = fileNameAmong(services, service);
    return parts.map((part, index) => ({
      path: shardPath(info.id, stem, index + 1),
      service,
      entries: part,
    }));
  });
}
