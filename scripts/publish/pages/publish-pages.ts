import { listPages, type PageRequest, pagePath } from '../../../src/site/routes.ts';
import type { EntryFile } from '../entry-files.ts';
import type { Workspace } from '../output/workspace.ts';
import type { OutputFile } from '../output-file.ts';
import { openPageCache } from './page-cache.ts';
import type { RenderedPage } from './render.worker.ts';
import type { RenderPool } from './render-pool.ts';
import { openSite, type SiteData } from './site-data.ts';

export interface PublishedPage extends RenderedPage {
  request: PageRequest;
}

export interface PagesInProgress {
  /** The paths of the pages that are being rendered anew. */
  changed: string[];
  rendered: Promise<unknown>;
  /** Takes the other pages from the previous site, writes the files that go with the new ones, and waits for those. */
  finish(companionsOf: (request: PageRequest) => OutputFile[]): Promise<PublishedPage[]>;
}

const PROGRESS_INTERVAL_MS = 200;

/** Starts to render each page whose documents have changed. */
export function startPages(
  data: SiteData,
  entryFiles: ReadonlyMap<string, EntryFile>,
  workspace: Workspace,
  pool: RenderPool,
  onProgress: (done: number, total: number) => void,
): PagesInProgress {
  const opened = openSite(data);
  const requests = listPages(opened);
  const paths = requests.map((request) => pagePath(opened, request, request.language));
  const { site } = workspace;
  const { upToDate: pages, save } = openPageCache(data, entryFiles, workspace);
  const stale = [...paths.keys()].filter((position) => !pages.has(paths[position] as string));

  const render = (wanted: number[]): Promise<RenderedPage[]> => {
    const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const ticker = setInterval(
      () => onProgress(Math.min(Atomics.load(next, 0), wanted.length), wanted.length),
      PROGRESS_INTERVAL_MS,
    );
    return pool.render({ data, folder: site.root, pages: wanted, next }).finally(() => clearInterval(ticker));
  };
  const rendered = render(stale);
  // A failure is reported by `finish`, which may come much later.
  rendered.catch(() => undefined);

  async function finish(companionsOf: (request: PageRequest) => OutputFile[]): Promise<PublishedPage[]> {
    const lost: number[] = [];
    for (const [position, path] of paths.entries()) {
      const page = pages.get(path);
      if (page && !site.keepAll(page.files)) lost.push(position);
    }
    const companions = new Map(
      [...stale, ...lost].map((position) => [
        paths[position],
        companionsOf(requests[position] as PageRequest).map((file) => site.write(file)),
      ]),
    );
    for (const page of [...(await rendered), ...(await render(lost))]) {
      const files = [...page.files.map((file) => site.adopt(file)), ...(companions.get(page.path) ?? [])];
      pages.set(page.path, { ...page, files });
    }
    const all = paths.flatMap((path) => pages.get(path) ?? []);
    if (all.length !== requests.length)
      throw new Error(`${all.length} pages were made, of ${requests.length}`);
    save(all);
    return all.map((page, position) => ({ ...page, request: requests[position] as PageRequest }));
  }

  return { changed: stale.map((position) => paths[position] as string), rendered, finish };
}
