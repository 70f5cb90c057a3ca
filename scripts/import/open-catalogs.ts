import { type CatalogView, viewOf } from '../../src/catalog/view.ts';
import { openPackage } from './package/open-package.ts';
import { packageAt, parseSourceArguments, prebuiltPackageFor } from './source-paths.ts';

/** Built packages open lazily. Anything that must be imported, renamed or merged is loaded whole. */
export async function openCatalogs(
  args: readonly string[] | undefined,
  { from }: { from?: string } = {},
): Promise<CatalogView[]> {
  const packages = parseSourceArguments(args).map(({ id, location }) =>
    id === undefined ? (prebuiltPackageFor(location) ?? packageAt(location)) : undefined,
  );
  if (packages.every((folder) => folder !== undefined)) {
    const views = packages.flatMap((folder) => openPackage(folder));
    if (new Set(views.map(({ info }) => info.id)).size === views.length) return views;
  }
  const { loadSources } = await import('./load-sources.ts');
  return (await loadSources(args, { from })).catalogs.map(viewOf);
}
