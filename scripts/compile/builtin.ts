import { viewOf } from '../../src/catalog/view.ts';
import { InputError } from '../files/problem.ts';
import { loadSources } from '../import/load-sources.ts';
import { FolderWriter } from '../publish/output/folder-writer.ts';
import { made } from '../publish/output-file.ts';
import { entryJsonFile, packageFiles } from '../publish/package/package-files.ts';
import { searchIndexFiles } from '../publish/search/index-files.ts';
import { searchedPagesOf } from '../publish/search/searched-pages.ts';

/** The shipped catalogs as a package, which opens far faster than their YAML. */
export async function packBuiltinCatalogs(): Promise<void> {
  try {
    const { catalogs } = await loadSources(['content']);
    const writer = new FolderWriter('lib/builtin');
    for (const catalog of catalogs) {
      const view = viewOf(catalog);
      for (const entry of catalog.entries) writer.write(entryJsonFile(view, entry));
    }
    const searched = searchedPagesOf(catalogs);
    const files = packageFiles(catalogs, { name: 'stackdex-builtin', version: '0.0.0' }, searched.listing);
    for (const file of [...files, ...searchIndexFiles(searched).package]) writer.write(made(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
