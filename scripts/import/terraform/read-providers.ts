import { collectProblems } from '../../files/collect-problems.ts';
import { InputError, type Problem } from '../../files/problem.ts';

import type { ImportReport, ImportResult, ReadOptions, Source } from '../importer.ts';
import { providerCatalog } from './catalog.ts';
import { licenceFileFor } from './credit.ts';
import { docsFolders, schemaFiles } from './layout.ts';
import { memoryFor } from './memory.ts';
import { type PageText, type Provider, pairProviders } from './providers.ts';
import { MAX_SCHEMA_BYTES, parseSchemaFile } from './schema/schema-file.ts';

export async function readProviders(
  sources: readonly Source[],
  { cacheFolder, onEntries }: ReadOptions = {},
): Promise<ImportResult> {
  const memory = memoryFor(sources.map(({ path }) => path));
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
  const schemaPaths = found.flatMap(({ schemas }) => schemas);
  const providers = pairProviders(
    schemaPaths.flatMap(
      (file) =>
        attempt(() => memory.read(file, (text) => parseSchemaFile(text, file), MAX_SCHEMA_BYTES)) ?? [],
    ),
    found.flatMap(({ source, folders }) =>
      folders.map((pages) => ({
        fallbackName: source.name,
        pages: pages.flatMap(
          (page) => attempt((): PageText => ({ ...page, text: memory.read(page.file, String) })) ?? [],
        ),
      })),
    ),
  );

  const saveCache =
    cacheFolder === undefined
      ? undefined
      : (await import('./stored-entries.ts')).restoreEntries(
          memory,
          cacheFolder,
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
  const catalogs = providers.flatMap(
    (provider, index) =>
      attempt(() => providerCatalog(provider, licences[index], report, memory, onEntries)) ?? [],
  );
  if (problems.length > 0) throw new InputError(problems);

  const leftOut = new Set(report.skipped.filter(({ line }) => line === undefined).map(({ file }) => file));
  const pageFiles = providers.flatMap(({ pages }) => pages.map(({ file }) => file));
  report.read = [
    ...new Set([...schemaPaths, ...pageFiles, ...licences.flatMap((file) => file ?? [])]),
  ].filter((file) => !leftOut.has(file));
  return { catalogs, report, ...(saveCache && { saveCache }) };
}
