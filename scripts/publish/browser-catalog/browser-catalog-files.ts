import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { entryKey } from '../../../src/catalog/view.ts';
import { DIALECTS, type Language } from '../../../src/catalog/vocabulary.ts';
import {
  type CatalogIndex,
  indexPath,
  isTemplateDialect,
  type Summaries,
  summariesPath,
} from '../../../src/client/catalog/files.ts';
import { summaryOf } from '../../../src/search/plain-text.ts';
import { contentHash } from '../../files/content-hash.ts';
import type { FileRecord } from '../output/folder-writer.ts';
import { type DerivedFile, dataScript, derivedDataScript, type OutputFile } from '../output-file.ts';
import { type Shard, shardsOf } from './shards.ts';

type Entries = Pick<Catalog, 'info' | 'entries'>;

function usableInTemplates({ info, entries }: Catalog): Entries {
  const usable = entries.filter(({ kind }) => kind !== 'operation');
  return { info, entries: usable.some(({ kind }) => kind !== 'structure') ? usable : [] };
}

function indexOf({ info, entries }: Entries, shards: readonly Shard[]): CatalogIndex {
  const positions = new Map(
    shards.flatMap((shard, position) => shard.entries.map((entry) => [entry, position])),
  );
  const kinds: CatalogIndex['kinds'] = {};
  for (const entry of entries) {
    const lists = kinds[entry.kind] ?? { names: [], shards: [] };
    kinds[entry.kind] = lists;
    lists.names.push(entry.name);
    lists.shards.push(positions.get(entry) as number);
  }
  return { info, shards: shards.map(({ path, service }) => ({ path, service })), kinds };
}

function summariesOf(entries: readonly Entry[], language: Language): Summaries {
  const ofKind = (wanted: Entry['kind']): string[] =>
    entries.filter(({ kind }) => kind === wanted).map((entry) => summaryOf(entry, language));
  return { element: ofKind('element'), 'data-source': ofKind('data-source') };
}

function withoutPageText({ samples, notes, sources, ...entry }: Entry): Entry {
  return entry;
}

/** The catalogs as the playground and the designer load them. */
export function browserCatalogFiles(
  catalogs: readonly Catalog[],
  entryFiles: ReadonlyMap<string, FileRecord>,
  describedListing: string,
): (OutputFile | DerivedFile)[] {
  const files: (OutputFile | DerivedFile)[] = [];
  const indexes = catalogs
    .filter(({ info }) => isTemplateDialect(info.dialect))
    .map(usableInTemplates)
    .map((catalog) => {
      const { id, languages } = catalog.info;
      const records = new Map(
        catalog.entries.map((entry) => [entry, entryFiles.get(entryKey(id, entry.kind, entry.name))]),
      );
      const fileOf = (entry: Entry): FileRecord => records.get(entry) as FileRecord;
      const shards = shardsOf(catalog, (entry) => fileOf(entry).size);
      for (const { path, entries } of shards) {
        const inputs = contentHash(entries.map((entry) => fileOf(entry).hash).join());
        files.push(derivedDataScript(path, inputs, () => entries.map(withoutPageText)));
      }
      for (const language of languages)
        files.push(
          derivedDataScript(summariesPath(id, language), describedListing, () =>
            summariesOf(catalog.entries, language),
          ),
        );
      return indexOf(catalog, shards);
    });
  if (indexes.length === 0) return [];
  for (const dialect of DIALECTS.filter(isTemplateDialect)) {
    files.push(
      dataScript(
        indexPath(dialect),
        indexes.filter(({ info }) => info.dialect === dialect),
      ),
    );
  }
  return files;
}
