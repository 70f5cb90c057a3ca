import { llmsFiles } from './assistants/llms-files.ts';
import { browserCatalogFiles } from './browser-catalog/browser-catalog-files.ts';
import type { EntryFile } from './entry-files.ts';
import type { FileRecord } from './output/folder-writer.ts';
import type { Workspace } from './output/workspace.ts';
import { packageFiles } from './package/package-files.ts';
import { searchIndexFiles } from './search/index-files.ts';
import type { SearchedPages } from './search/searched-pages.ts';
import { assetFiles, type Branding } from './site-assets.ts';

export interface DataOptions extends Branding {
  title: string;
  packageName: string;
  packageVersion: string;
}

/** Writes the package, and the site's files other than pages and full text. */
export function writeData(
  searched: SearchedPages,
  entryFiles: ReadonlyMap<string, EntryFile>,
  { site, package: jsonPackage, madeFrom }: Workspace,
  options: DataOptions,
): void {
  const { catalogs, listing, describedListing } = searched;
  for (const file of entryFiles.values()) site.share(jsonPackage, jsonPackage.write(file, file));
  const settings = { name: options.packageName, version: options.packageVersion };
  for (const file of packageFiles(catalogs, settings, listing)) {
    const record = madeFrom.write(jsonPackage, file);
    if (file.path.startsWith('schema/')) site.share(jsonPackage, record);
  }
  const search = searchIndexFiles(searched);
  const [index] = search.package.map((file) => madeFrom.write(jsonPackage, file)) as [FileRecord];
  const siteFiles = [
    assetFiles(options),
    llmsFiles(catalogs, options, describedListing),
    search.site(index.hash),
    browserCatalogFiles(catalogs, entryFiles, describedListing),
  ];
  for (const file of siteFiles.flat()) madeFrom.write(site, file);
}
