import { join } from 'node:path';
import type { Change } from '../../src/catalog/diff/change.ts';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { loadSources } from '../import/load-sources.ts';
import type { RenderPool } from '../publish/pages/render-pool.ts';
import { publish } from '../publish/publish.ts';
import { publishOptionsOf, type SiteOptions } from './site-options.ts';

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
  pool: RenderPool,
): Promise<BuildOutcome> {
  const { catalogs, paths } = await loadSources(sources, { from: options.from });
  const changes = options.since === undefined ? undefined : await changesSince(options.since, catalogs);
  const { published, pages, samples } = await publish(
    catalogs,
    { ...publishOptionsOf(options), changes },
    pool,
    () => undefined,
  );
  console.log(`Wrote ${pages} pages to ${join(options.out, 'site')}`, samples.counts, samples.written);
  return { succeeded: published, paths };
}
