import { listPages, type PageRequest } from '../../../src/site/routes.ts';
import { BuildCache } from '../build-cache.ts';
import { contentHash } from '../output/folder-writer.ts';
import type { Workspace } from '../output/workspace.ts';
import type { RenderedPage } from './render.worker.ts';
import type { RenderPool } from './render-pool.ts';
import { openSite, type SiteData } from './site-data.ts';

export interface PublishedPage extends RenderedPage {
  request: PageRequest;
}

type CachedPage = RenderedPage & { inputs: string };

const PROGRESS_INTERVAL_MS = 200;

/** Renders each page whose entries have changed, and takes the rest from the previous site. */
export async function publishPages(
  data: SiteData,
  { site, cacheFolder }: Workspace,
  pool: RenderPool,
  onProgress: (done: number, total: number) => void,
): Promise<PublishedPage[]> {
  const requests = listPages(openSite(data));
  const hashes = new Map<string, string>();
  const hashOf = (key: string): string => {
    if (!hashes.has(key)) hashes.set(key, contentHash(data.entries.get(key) ?? ''));
    return hashes.get(key) as string;
  };
  const inputsOf = ({ read }: RenderedPage): string => contentHash(read.map(hashOf).join());

  const cache = new BuildCache<CachedPage[]>(cacheFolder, 'pages', data.frame);
  const kept = (cache.read() ?? []).filter(
    (page) => page.inputs === inputsOf(page) && site.reuse(page.files),
  );
  const keptPositions = new Set(kept.map(({ position }) => position));
  const pages = [...requests.keys()].filter((position) => !keptPositions.has(position));

  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const ticker = setInterval(
    () => onProgress(Math.min(Atomics.load(next, 0), pages.length), pages.length),
    PROGRESS_INTERVAL_MS,
  );
  const rendered = await pool
    .render({ data, folder: site.root, pages, next })
    .finally(() => clearInterval(ticker));
  for (const file of rendered.flatMap(({ files }) => files)) site.adopt(file);

  const all = [...kept, ...rendered.map((page) => ({ ...page, inputs: inputsOf(page) }))];
  if (all.length !== requests.length) throw new Error(`${all.length} pages were made, of ${requests.length}`);
  cache.write(all);
  return all
    .sort((a, b) => a.position - b.position)
    .map((page) => ({ ...page, request: requests[page.position] as PageRequest }));
}
