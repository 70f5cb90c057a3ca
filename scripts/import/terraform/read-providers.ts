import { basename } from 'node:path';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { addProblems, collectProblems } from '../../files/collect-problems.ts';
import { InputError, type Problem } from '../../files/problem.ts';
import { decodeText } from '../../files/read-text.ts';
import type { ImportReport, ImportResult, ReadOptions, Source } from '../importer.ts';
import type { ImportRun } from './build-entries.ts';
import { providerCatalog } from './catalog.ts';
import { licenceFileFor } from './credit.ts';
import { docsFolders, schemaFiles } from './layout.ts';
import { withMemory } from './memory.ts';
import { readPage } from './page-text.ts';
import { type Provider, pairProviders } from './providers.ts';
import { ReadAhead } from './read-ahead.ts';
import { MAX_SCHEMA_BYTES, parseSchemaFile, type SchemaProvider } from './schema/schema-file.ts';

export async function readProviders(
  sources: readonly Source[],
  { cacheFolder, onEntries }: ReadOptions = {},
): Promise<ImportResult> {
  const ahead = new ReadAhead();
  try {
    return await withMemory(
      sources.map(({ path }) => path),
      (memory) => readAll(sources, cacheFolder, { memory, ahead, onEntries }),
    );
  } finally {
    await ahead.close();
  }
}

async function readAll(
  sources: readonly Source[],
  cacheFolder: string | undefined,
  run: ImportRun,
): Promise<ImportResult> {
  const { memory } = run;
  const problems: Problem[] = [];
  const attempt = <Value>(step: () => Value): Value | undefined => collectProblems(problems, step);

  const found = sources.map((source) => ({
    source,
    schemas: schemaFiles(source),
    folders: docsFolders(source),
  }));
  for (const { source, schemas, folders } of found) {
    if (schemas.length + folders.length > 0) continue;
    problems.push({
      file: source.path,
      message: "This is neither a provider's schema nor its documentation.",
      hint: 'Give the output of "terraform providers schema -json", or a folder that holds docs/resources.',
    });
  }
  // A schema alone is as quick to import as a cache is to load.
  const stored =
    cacheFolder !== undefined && found.some(({ folders }) => folders.length > 0)
      ? new (await import('./stored-import.ts')).StoredImport(cacheFolder)
      : undefined;
  const readSchema = (file: string, { name }: Source): SchemaProvider[] =>
    memory.read(
      file,
      (bytes, digest) => {
        const parse = (): SchemaProvider[] => parseSchemaFile(decodeText(bytes, file), file);
        return stored?.readSchema({ file, label: `${name}/${basename(file)}`, digest, parse }) ?? parse();
      },
      MAX_SCHEMA_BYTES,
    );
  stored?.restorePages(
    memory,
    sources.map(({ name }) => name),
    found.flatMap(({ folders }) => folders.flat()),
  );
  // Pages come first, so that another thread has work while the schema is parsed.
  const docs = found.flatMap(({ source, folders }) =>
    folders.map((pages) => ({
      fallbackName: source.name,
      pages: pages.flatMap((page) => attempt(() => readPage(page, run)) ?? []),
    })),
  );
  const providers = pairProviders(
    found.flatMap(({ source, schemas }) =>
      schemas.flatMap((file) => attempt(() => readSchema(file, source)) ?? []),
    ),
    docs,
  );
  stored?.restoreEntries(
    memory,
    providers.map(({ name }) => name),
  );

  const report: ImportReport = { read: [], skipped: [], disagreements: [], counts: {} };
  const files = sources.flatMap((source) => source.files);
  const licenceOf = ({ pages, schema }: Provider): string | undefined => {
    // A schema of several providers says nothing of whose licence lies beside it.
    const path = pages[0]?.file ?? (providers.length === 1 ? schema?.definitions[0]?.file : undefined);
    return path === undefined ? undefined : licenceFileFor(path, files);
  };
  const licences = providers.map(licenceOf);
  const catalogs: Catalog[] = [];
  for (const [index, provider] of providers.entries()) {
    try {
      catalogs.push(await providerCatalog(provider, licences[index], report, run));
    } catch (error) {
      addProblems(problems, error);
    }
  }
  if (problems.length > 0) throw new InputError(problems);

  const leftOut = new Set(report.skipped.filter(({ line }) => line === undefined).map(({ file }) => file));
  const schemaPaths = found.flatMap(({ schemas }) => schemas);
  const pageFiles = providers.flatMap(({ pages }) => pages.map(({ file }) => file));
  report.read = [
    ...new Set([...schemaPaths, ...pageFiles, ...licences.flatMap((file) => file ?? [])]),
  ].filter((file) => !leftOut.has(file));
  return { catalogs, report, ...(stored && { saveCache: () => stored.save() }) };
}
