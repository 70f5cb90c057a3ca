import type { Overlay } from '../../src/catalog/merge.ts';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import { addProblems } from '../files/collect-problems.ts';
import { InputError, type Problem } from '../files/problem.ts';
import { CatalogSet } from './catalog-set.ts';
import {
  type Importer,
  type ImportReport,
  type ImportResult,
  type ReadOptions,
  type Source,
  UNRELATED_FILE,
} from './importer.ts';
import { SourceLocator, sourceAt } from './locate-sources.ts';
import { checkFormat, importerFor } from './registry.ts';
import { catalogFoldersAt, packageAt, parseSourceArguments, prebuiltPackageFor } from './source-paths.ts';

export interface LoadOptions extends ReadOptions {
  /** With one that the caller closes, later calls reuse its clones and standard input. */
  locator?: SourceLocator;
  from?: string;
  onProgress?(step: string): void;
}

export interface LoadedSources {
  catalogs: Catalog[];
  report: ImportReport;
  /** The local files and folders that were named, for `serve` to watch. */
  paths: string[];
  saveCache(): void;
}

/** Sources that are read together. With no importer, it is one catalog folder. */
interface Batch {
  id?: string;
  importer?: Importer;
  sources: [Source, ...Source[]];
}

type BatchResult = Omit<ImportResult, 'catalogs'> & { catalogs: (Catalog | Overlay)[] };

/** Reads every SOURCE and merges those with one id. Throws an `InputError` with the problems of all of them. */
export async function loadSources(
  args: readonly string[] | undefined,
  { from, onProgress, locator: shared, ...readOptions }: LoadOptions = {},
): Promise<LoadedSources> {
  checkFormat(from);
  const locator = shared ?? new SourceLocator();
  const problems: Problem[] = [];
  const batches: Batch[] = [];
  const cacheSavers: ImportResult['saveCache'][] = [];
  const set = new CatalogSet();
  const report: ImportReport = { read: [], skipped: [], disagreements: [], counts: {} };
  try {
    for (const { id, location } of parseSourceArguments(args)) {
      await locator
        .locate(location)
        .then((path) => addBatches(batches, prebuiltPackageFor(location) ?? path, id, from))
        .catch((error) => addProblems(problems, error));
    }
    for (const batch of batches) {
      onProgress?.(`Reading ${batch.sources.map(({ path }) => locator.label(path)).join(', ')}`);
      await readBatch(batch, set, report, readOptions)
        .then((save) => cacheSavers.push(save))
        .catch((error) => addProblems(problems, error));
    }
  } finally {
    if (!shared) locator.close();
  }
  if (problems.length > 0) throw new InputError(locator.relabel(problems));
  return {
    catalogs: set.catalogs,
    report: {
      read: report.read.map((file) => locator.label(file)),
      skipped: locator.relabel(report.skipped),
      disagreements: locator.relabel(report.disagreements),
      counts: report.counts,
    },
    paths: [...locator.localPaths],
    saveCache() {
      for (const save of cacheSavers) save?.();
    },
  };
}

async function addBatches(batches: Batch[], path: string, id?: string, from?: string): Promise<void> {
  const folders = catalogFoldersAt(path);
  const built = folders.includes(path) ? undefined : packageAt(path);
  if (built) {
    const { packageImporter } = await import('./package/importer.ts');
    batches.push({ id, importer: packageImporter, sources: [{ path: built, name: 'package', files: [] }] });
  } else if (folders.length > 0) {
    if (id !== undefined && folders.length > 1) throw severalCatalogs(path, id);
    for (const folder of folders) batches.push({ id, sources: [sourceAt(folder)] });
  } else {
    const source = sourceAt(path);
    const importer = await importerFor(source, from);
    const last = batches.at(-1);
    if (last?.importer === importer && last.id === id) last.sources.push(source);
    else batches.push({ id, importer, sources: [source] });
  }
}

function severalCatalogs(file: string, id: string): InputError {
  return new InputError({ file, message: `It holds several catalogs, so "${id}=" cannot name it.` });
}

async function readBatch(
  { id, importer, sources }: Batch,
  set: CatalogSet,
  total: ImportReport,
  options: ReadOptions,
): Promise<ImportResult['saveCache']> {
  const [{ path }] = sources;
  const { catalogs, report, saveCache }: BatchResult = importer
    ? await importer.read(
        id === undefined ? sources : sources.map((source) => ({ ...source, name: id })),
        options,
      )
    : await readFolder(path, (ownId) => set.structureNames(id ?? ownId), options);
  if (id !== undefined && new Set(catalogs.map(({ info }) => info.id)).size > 1)
    throw severalCatalogs(path, id);

  const isImported = importer !== undefined && importer.format !== 'package';
  const unmatched = catalogs.flatMap((catalog) =>
    set.add(
      { ...catalog, info: { ...catalog.info, id: id ?? catalog.info.id } } as Catalog,
      path,
      isImported,
    ),
  );
  const mentioned = new Set([...report.read, ...report.skipped.map(({ file }) => file)]);
  const unrelated = sources
    .flatMap(({ files }) => files)
    .filter((file) => !mentioned.has(file))
    .map((file) => ({ file, message: UNRELATED_FILE }));
  total.read = total.read.concat(report.read);
  total.skipped = total.skipped.concat(report.skipped, unrelated);
  total.disagreements = total.disagreements.concat(report.disagreements, unmatched);
  for (const [label, amount] of Object.entries(report.counts)) {
    total.counts[label] = (total.counts[label] ?? 0) + amount;
  }
  return saveCache;
}

async function readFolder(
  folder: string,
  inherited: (id: string) => readonly string[],
  { cacheFolder }: ReadOptions,
): Promise<BatchResult> {
  const { readCatalogFolder } = await import('./folder/read-folder.ts');
  const { catalog, read, saveCache } = readCatalogFolder(folder, inherited, cacheFolder);
  return { catalogs: [catalog], report: { read, skipped: [], disagreements: [], counts: {} }, saveCache };
}
