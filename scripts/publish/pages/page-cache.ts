import { factsOf } from '../../../src/catalog/facts.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { BuildCache } from '../../files/build-cache.ts';
import { contentHash } from '../../files/content-hash.ts';
import type { EntryFile } from '../entry-files.ts';
import type { Workspace } from '../output/workspace.ts';
import type { RenderedPage } from './render.worker.ts';
import { frameIdentity, parseDocument, type SiteData } from './site-data.ts';

/** The hash of each document, by its key, comes first. */
type Stored = [hashes: [string, string][], ...pages: RenderedPage[]];

export interface PageCache {
  /** The pages of the last build that would come out the same, by path. Their files may be gone since. */
  upToDate: Map<string, RenderedPage>;
  save(pages: RenderedPage[]): void;
}

const factsJson = (json: string | Uint8Array): string =>
  JSON.stringify(factsOf(parseDocument(json) as Entry));

export function openPageCache(
  data: SiteData,
  entryFiles: ReadonlyMap<string, EntryFile>,
  { site, cacheFolder }: Workspace,
): PageCache {
  const cache = new BuildCache<Stored[number]>(cacheFolder, 'pages', frameIdentity(data));
  const [hashes, ...stored] = (site.isFirst ? [] : cache.read()) as Stored;
  const before = new Map(hashes);
  const now = new Map<string, string>();
  for (const [key, json] of data.documents) now.set(key, entryFiles.get(key)?.hash ?? contentHash(json));
  const isSame = (key: string): boolean => before.get(key) === now.get(key);

  const factsAreSame = new Map<string, boolean>();
  const hasSameFacts = (key: string): boolean => {
    if (!factsAreSame.has(key)) {
      const file = entryFiles.get(key);
      const earlier = file && site.readBefore({ path: file.path, hash: before.get(key) ?? '' });
      factsAreSame.set(key, !!earlier && factsJson(earlier) === factsJson(file.content));
    }
    return factsAreSame.get(key) as boolean;
  };

  const pages = stored.filter(
    ({ read, consulted }) => read.every(isSame) && consulted.every((key) => isSame(key) || hasSameFacts(key)),
  );
  return {
    upToDate: new Map(pages.map((page) => [page.path, page])),
    save: (all) => cache.write([[...now], ...all]),
  };
}
