import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { entryJson, entryPage, type NamedCatalog } from '../../../src/catalog/urls.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { FORMAT_VERSION } from '../../../src/catalog/vocabulary.ts';
import type { OutputFile } from '../output-file.ts';
import type { IndexEntry, PackageIndex } from './index-model.ts';
import { INDEX_FILE, topicsFile } from './layout.ts';

export interface PackageSettings {
  name: string;
  version: string;
}

function jsonFile(path: string, value: unknown): OutputFile {
  return { path, content: `${JSON.stringify(value)}\n` };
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

/** Every file of the package but the entries' own. */
export function packageFiles(catalogs: readonly Catalog[], { name, version }: PackageSettings): OutputFile[] {
  const index: PackageIndex = {
    formatVersion: FORMAT_VERSION,
    catalogs: catalogs.map(({ info }) => info),
    entries: catalogs.flatMap(indexEntries),
  };
  return [
    jsonFile(INDEX_FILE, index),
    ...catalogs.flatMap(({ info, guides, stacks }) => [
      jsonFile(topicsFile(info.id, 'guides'), guides),
      jsonFile(topicsFile(info.id, 'stacks'), stacks),
    ]),
    jsonFile('package.json', { name, version }),
  ];
}
