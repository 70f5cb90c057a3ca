import { join } from 'node:path';
import type { Change } from '../../src/catalog/diff/change.ts';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { loadSources } from '../import/load-sources.ts';
import type { SourceLocator } from '../import/locate-sources.ts';
import type { BuildThreads } from '../publish/build-threads.ts';
import { cacheFolderOf } from '../publish/output/workspace.ts';
import { publish } from '../publish/publish.ts';
import { checkReportFile, closeWithReport } from './closing-report.ts';
import { withProgress } from './progress.ts';
import { publishOptionsOf, type SiteOptions } from './site-options.ts';
import { count, printable } from './terminal.ts';

/** What `serve` keeps from one build to the next. */
export interface BuildResources {
  threads: BuildThreads;
  locator?: SourceLocator;
}

export interface BuildOutcome {
  succeeded: boolean;
  /** The local sources. */
  paths: string[];
}

async function changesSince(old: string, catalogs: readonly Catalog[]): Promise<Change[]> {
  const [{ openCatalogs }, { diffCatalogs }] = await Promise.all([
    import('../import/open-catalogs.ts'),
    import('../../src/catalog/diff/diff-catalogs.ts'),
  ]);
  return diffCatalogs(await openCatalogs([old]), catalogs.map(viewOf));
}

export async function runBuild(
  sources: string[],
  options: SiteOptions,
  { threads, locator }: BuildResources,
): Promise<BuildOutcome> {
  checkReportFile(options);
  const { paths, ...outcome } = await withProgress(async (onProgress) => {
    const loaded = await loadSources(sources, {
      from: options.from,
      cacheFolder: cacheFolderOf(options.out),
      locator,
      onEntries: (entries) => threads.renderers.prepare(entries),
      onProgress,
    });
    const changes =
      options.since === undefined ? undefined : await changesSince(options.since, loaded.catalogs);
    const publishOptions = { ...publishOptionsOf(options), changes, whileRendering: loaded.saveCache };
    return { ...loaded, ...(await publish(loaded.catalogs, publishOptions, threads, onProgress)) };
  });
  const passedStrict = closeWithReport(outcome, options);
  const [site, jsonPackage] = ['site', 'package'].map((name) => printable(join(options.out, name)));
  if (outcome.published)
    console.log(`Wrote ${count(outcome.pages, 'page')} to ${site}, and the package to ${jsonPackage}.`);
  else console.error('Nothing was written, because a hand-written sample is broken.');
  return { succeeded: outcome.published && passedStrict, paths };
}
