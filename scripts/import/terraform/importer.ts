import { closeSync, openSync, readSync } from 'node:fs';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { shareRepeatedShapes } from '../../../src/catalog/share-shapes.ts';
import { FORMAT_VERSION } from '../../../src/catalog/vocabulary.ts';
import type { Importer } from '../importer.ts';
import { schemaEntry } from './schema/schema-entry.ts';
import { readSchemaFile, type SchemaProvider } from './schema/schema-file.ts';

function isSchemaFile(file: string): boolean {
  if (!/\.json$/i.test(file)) return false;
  const start = Buffer.alloc(1024);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString('latin1').replaceAll('\0', '').includes('"provider_schemas"');
}

function catalogOf({ name, address, definitions }: SchemaProvider): Catalog {
  return {
    info: {
      formatVersion: FORMAT_VERSION,
      id: name,
      title: { en: `${name} provider` },
      dialect: 'terraform',
      languages: ['en'],
      ...(address && { providerSource: address }),
    },
    entries: shareRepeatedShapes(definitions.map(schemaEntry)),
    guides: [],
    stacks: [],
  };
}

export const terraformImporter: Importer = {
  format: 'terraform',
  recognizes: ({ files }) => files.some(isSchemaFile),
  async read(sources) {
    const read = sources.flatMap(({ files }) => files.filter(isSchemaFile));
    return {
      catalogs: read.flatMap(readSchemaFile).map(catalogOf),
      report: { read, skipped: [], disagreements: [], counts: {} },
    };
  },
};
