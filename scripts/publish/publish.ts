import type { Change } from '../../src/catalog/diff/change.ts';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import { entryKey, viewOf } from '../../src/catalog/view.ts';
import type { SiteSettings } from '../../src/site/settings.ts';
import type { SampleReport } from '../import/sample-tally.ts';
import { llmsFiles } from './assistants/llms-files.ts';
import { browserCatalogFiles } from './browser-catalog/browser-catalog-files.ts';
import { offlineFiles } from './offline/offline-files.ts';
import { inWorkspace, type Workspace } from './output/workspace.ts';
import { stageZip } from './output/zip-output.ts';
import type { OutputFile } from './output-file.ts';
import { entryJsonFile, packageFiles } from './package/package-files.ts';
import { type PublishedPage, publishPages } from './pages/publish-pages.ts';
import type { RenderPool } from './pages/render-pool.ts';
import { frameOf, type SiteData } from './pages/site-data.ts';
import { reportSamples } from './sample-report.ts';
import { fullTextFiles } from './search/full-text.ts';
import { searchIndexFiles } from './search/index-files.ts';
import { assetFiles, type Branding, logoFile } from './site-assets.ts';
import { sitemapFiles } from './sitemap.ts';

export interface PublishOptions extends Branding, Omit<SiteSettings, 'logo'> {
  out: string;
  zip?: boolean;
  changes?: readonly Change[];
  packageName: string;
  packageVersion: string;
}

export interface Publication {
  /** False when a broken hand-written sample kept the previous output in place. */
  published: boolean;
  pages: number;
  samples: SampleReport;
}

function entryFilesOf(catalogs: readonly Catalog[]): Map<string, OutputFile> {
  return new Map(
    catalogs.flatMap((catalog) => {
      const view = viewOf(catalog);
      return catalog.entries.map(
        (entry) => [entryKey(catalog.info.id, entry.kind, entry.name), entryJsonFile(view, entry)] as const,
      );
    }),
  );
}

async function publishData(
  catalogs: readonly Catalog[],
  entryFiles: Iterable<OutputFile>,
  entryJson: SiteData['entries'],
  workspace: Workspace,
  options: PublishOptions,
): Promise<void> {
  const { site, package: jsonPackage } = workspace;
  for (const file of entryFiles) site.share(jsonPackage, jsonPackage.write(file));
  const search = searchIndexFiles(catalogs);
  for (const file of [
    ...packageFiles(catalogs, { name: options.packageName, version: options.packageVersion }),
    ...search.package,
  ]) {
    const record = jsonPackage.write(file);
    if (file.path.startsWith('schema/')) site.share(jsonPackage, record);
  }
  for (const file of [...assetFiles(options), ...llmsFiles(catalogs, options), ...search.site])
    site.write(file);
  for (const file of browserCatalogFiles(catalogs, entryJson)) site.write(file);
}

function pagePaths(pages: readonly PublishedPage[]): string[] {
  return pages.flatMap(({ request, files: [page] }) =>
    page && request.route !== 'not-found' ? [page.path] : [],
  );
}

/** Writes `site` and `package` into the output folder, whole or not at all. */
export async function publish(
  catalogs: readonly Catalog[],
  options: PublishOptions,
  pool: RenderPool,
  onProgress: (text: string) => void,
): Promise<Publication> {
  const logo = logoFile(options);
  const { title, url, base } = options;
  const entryFiles = entryFilesOf(catalogs);
  const data: SiteData = {
    frame: frameOf(catalogs, { title, url, base, logo: logo.path }, options.changes),
    entries: new Map([...entryFiles].map(([key, { content }]) => [key, content as string])),
  };

  return inWorkspace(options.out, async (workspace) => {
    const rendering = publishPages(data, workspace, pool, (done, total) =>
      onProgress(`Rendering pages: ${done} of ${total}`),
    );
    const indexing = fullTextFiles(catalogs, workspace.cacheFolder);
    const writing = publishData(catalogs, entryFiles.values(), data.entries, workspace, options);
    // None may still be writing when a failure of another clears the workspace.
    await Promise.allSettled([rendering, indexing, writing]);
    const [pages, fullText] = await Promise.all([rendering, indexing, writing]);

    const samples = reportSamples(pages);
    const published = samples.written.length === 0;
    if (published) {
      for (const file of [logo, ...fullText, ...(url ? sitemapFiles(url, pagePaths(pages)) : [])])
        workspace.site.write(file);
      for (const file of offlineFiles([...workspace.site.records.values()])) workspace.site.write(file);
      const placeZip = options.zip ? await stageZip(options.out, workspace) : undefined;
      workspace.commit();
      placeZip?.();
    }
    return { published, pages: pages.length, samples };
  });
}
