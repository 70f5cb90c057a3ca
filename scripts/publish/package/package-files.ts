import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { entryJson, entryPage, type NamedCatalog } from '../../../src/catalog/urls.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { FORMAT_VERSION } from '../../../src/catalog/vocabulary.ts';
import { type DerivedFile, jsonText, type OutputFile } from '../output-file.ts';
import { blueprintSchema } from './editor/blueprint-schema.ts';
import type { IndexEntry, PackageIndex } from './index-model.ts';
import { INDEX_FILE, schemaFile, topicsFile } from './layout.ts';
import { manifest, type PackageSettings } from './manifest.ts';
import { LICENCE_FILE, licenceText, readmeText } from './package-texts.ts';
import { templateFiles } from './template-files.ts';

function jsonFile(path: string, value: unknown): OutputFile {
  return { path, content: jsonText(value) };
}

export function entryJsonFile(catalog: NamedCatalog, entry: Entry): OutputFile {
  return jsonFile(entryJson(catalog, entry.kind, entry.name), entry);
}

function indexEntries(catalog: Catalog): IndexEntry[] {
  const view = viewOf(catalog);
  const [language = 'en'] = catalog.info.languages;
  return catalog.entries.map(({ kind, name }) => ({
    catalog: catalog.info.id,
    kind,
    name,
    file: entryJson(view, kind, name),
    page: entryPage(view, kind, name, language),
  }));
}

/** A bundler follows only imports that are written out. Each becomes a chunk of its own. */
function loadersText({ entries }: PackageIndex): string {
  const lines = entries.map(({ file }) => `() => import(${JSON.stringify(`./${file}`)}),\n`);
  return `export default [\n${lines.join('')}];\n`;
}

/** The files that list every entry. */
function packageLists(catalogs: readonly Catalog[], listing: string): DerivedFile[] {
  let index: PackageIndex | undefined;
  const getIndex = (): PackageIndex =>
    (index ??= {
      formatVersion: FORMAT_VERSION,
      catalogs: catalogs.map(({ info }) => info),
      entries: catalogs.flatMap(indexEntries),
    });
  return [
    { path: INDEX_FILE, inputs: listing, make: () => jsonText(getIndex()) },
    { path: 'loaders.mjs', inputs: listing, make: () => loadersText(getIndex()) },
  ];
}

function schemaFiles(catalogs: readonly Catalog[]): OutputFile[] {
  const aos = catalogs.filter(({ info }) => info.dialect === 'aos').map(viewOf);
  const blueprint = aos.length > 0 ? [jsonFile(schemaFile('blueprint'), blueprintSchema(aos))] : [];
  return [...templateFiles('schema/'), ...blueprint];
}

/** Every file of the package but the entries' own and the search index. */
export function packageFiles(
  catalogs: readonly Catalog[],
  settings: PackageSettings,
  listing: string,
): (OutputFile | DerivedFile)[] {
  return [
    ...packageLists(catalogs, listing),
    ...catalogs.flatMap(({ info, guides, stacks }) => [
      jsonFile(topicsFile(info.id, 'guides'), guides),
      jsonFile(topicsFile(info.id, 'stacks'), stacks),
    ]),
    { path: 'package.json', content: `${JSON.stringify(manifest(catalogs, settings), null, 2)}\n` },
    { path: 'README.md', content: readmeText(settings.name, catalogs) },
    { path: LICENCE_FILE, content: licenceText(catalogs) },
    ...templateFiles(''),
    ...schemaFiles(catalogs),
  ];
}
