import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../../src/catalog/diff/change.ts';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import { entryKey } from '../../src/catalog/view.ts';
import type { PageRequest } from '../../src/site/routes.ts';
import type { SiteSettings } from '../../src/site/settings.ts';
import type { SampleReport } from '../import/sample-tally.ts';
import { entryMarkdownFile } from './assistants/entry-markdown.ts';
import type { BuildThreads } from './build-threads.ts';
import { entryFilesOf } from './entry-files.ts';
import { offlineFiles } from './offline/offline-files.ts';
import { inWorkspace, type Workspace } from './output/workspace.ts';
import { stageZip } from './output/zip-output.ts';
import type { OutputFile } from './output-file.ts';
import { type PagesInProgress, type PublishedPage, startPages } from './pages/publish-pages.ts';
import { siteDataOf } from './pages/site-data.ts';
import { reportSamples } from './sample-report.ts';
import { writeFullText } from './search/full-text.ts';
import { type SearchedPages, searchedPagesOf } from './search/searched-pages.ts';
import { logoFile } from './site-assets.ts';
import { sitemapFiles } from './sitemap.ts';
import { type DataOptions, writeData } from './write-data.ts';

export interface PublishOptions extends DataOptions, Omit<SiteSettings, 'logo'> {
  out: string;
  zip?: boolean;
  changes?: readonly Change[];
  /** Gets the changed pages as soon as they exist, before the indexes are made. */
  onPreview?(pages: Map<string, Uint8Array>): void;
  /** Work for the main thread once its own is done, while pages still render. */
  whileRendering?(): void;
}

export interface Publication {
  /** False when a broken hand-written sample kept the previous output in place. */
  published: boolean;
  pages: number;
  samples: SampleReport;
}

/** More pages than this take longer to render than the indexes do to make. */
const MANY_PAGES = 1500;

async function preview(
  { changed, rendered }: PagesInProgress,
  { site }: Workspace,
  { onPreview }: PublishOptions,
): Promise<void> {
  if (!onPreview || changed.length === 0 || changed.length > MANY_PAGES) return;
  await rendered;
  onPreview(new Map(changed.map((path) => [path, readFileSync(join(site.root, path))])));
}

/** An entry's Markdown needs no more than its page does, so it is made whenever the page is. */
function markdownWriter({ pages }: SearchedPages): (request: PageRequest) => OutputFile[] {
  const byKey = new Map(
    pages.map((page) => [entryKey(page.catalog.info.id, page.entry.kind, page.entry.name), page]),
  );
  return (request) => {
    const page =
      request.route === 'entry' && byKey.get(entryKey(request.catalog.info.id, request.kind, request.name));
    return page ? [entryMarkdownFile(page.catalog, page.entry, request.language, page.tree)] : [];
  };
}

async function commit(workspace: Workspace, { out, zip }: PublishOptions): Promise<void> {
  for (const file of offlineFiles([...workspace.site.records.values()])) workspace.site.write(file);
  const placeZip = zip ? await stageZip(out, workspace) : undefined;
  workspace.commit();
  placeZip?.();
}

/** Writes `site` and `package` into the output folder, whole or not at all. */
export async function publish(
  catalogs: readonly Catalog[],
  options: PublishOptions,
  { renderers, pagefind }: BuildThreads,
  onProgress: (text: string) => void,
): Promise<Publication> {
  const { title, url, base, changes } = options;
  const logo = logoFile(options);
  // It loads while the entries' files are made, when a core is free.
  pagefind.start();
  const entryFiles = entryFilesOf(catalogs);

  return inWorkspace(options.out, async (workspace) => {
    const startRendering = (): PagesInProgress => {
      const data = siteDataOf(catalogs, entryFiles, { title, url, base, logo: logo.path }, changes);
      return startPages(data, entryFiles, workspace, renderers, (done, total) =>
        onProgress(`Rendering pages: ${done} of ${total}`),
      );
    };
    // What takes longest starts first: the pages in a first build, and Pagefind in a rebuild.
    const early = options.onPreview || workspace.site.isFirst ? startRendering() : undefined;
    if (early) await preview(early, workspace, options);
    const searched = searchedPagesOf(catalogs, entryFiles, workspace.cacheFolder);
    const writePagesAndData = async (): Promise<PublishedPage[]> => {
      const started = early ?? startRendering();
      try {
        writeData(searched, entryFiles, workspace, options);
        searched.saveCache();
        options.whileRendering?.();
        return await started.finish(markdownWriter(searched));
      } finally {
        await Promise.allSettled([started.rendered]);
      }
    };
    const steps = [writeFullText(searched, workspace, pagefind), writePagesAndData()] as const;
    // None may still be writing when a failure of another clears the workspace.
    await Promise.allSettled(steps);
    const [, pages] = await Promise.all(steps);

    const samples = reportSamples(pages);
    const published = samples.written.length === 0;
    if (published) {
      const listed = pages.filter(({ request }) => request.route !== 'not-found').map(({ path }) => path);
      for (const file of [logo, ...(url ? sitemapFiles(url, listed) : [])]) workspace.site.write(file);
      await commit(workspace, options);
    }
    return { published, pages: pages.length, samples };
  });
}
