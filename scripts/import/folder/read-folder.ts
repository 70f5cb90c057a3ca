import { join } from 'node:path';
import * as z from 'zod';
import type { Overlay } from '../../../src/catalog/merge.ts';
import { type Catalog, catalogInfoSchema, stackSchema } from '../../../src/catalog/model/catalog.ts';
import { kindFolder } from '../../../src/catalog/urls.ts';
import { ENTRY_KINDS, FORMAT_VERSION } from '../../../src/catalog/vocabulary.ts';
import { collectProblems } from '../../files/collect-problems.ts';
import { readDataFile } from '../../files/data-file.ts';
import { InputError, type Problem } from '../../files/problem.ts';
import { checkData, didYouMean, problemAt, readYamlFile } from '../../files/yaml-file.ts';
import { infoFileOf, listFiles } from '../source-paths.ts';
import type { EntryFile } from './entry-file.ts';
import { entryMemory } from './entry-memory.ts';
import { readGuides } from './guide-files.ts';

const overlayInfoSchema = z.strictObject({
  ...catalogInfoSchema.partial().shape,
  id: catalogInfoSchema.shape.id,
  overlay: z.literal(true),
});

const DATA_FILE = /\.(?:ya?ml|json)$/i;

export interface CatalogFolder {
  catalog: Catalog | Overlay;
  read: string[];
  saveCache(): void;
}

/** `inherited` gives the structures that earlier sources of a catalog define. */
export function readCatalogFolder(
  folder: string,
  inherited: (id: string) => readonly string[] = () => [],
  cacheFolder?: string,
): CatalogFolder {
  const problems: Problem[] = [];
  const infoFile = infoFileOf(folder) as string;
  const read = [infoFile];
  const filesIn = (subfolder: string, ending: RegExp): string[] => {
    const files = listFiles(join(folder, subfolder)).filter((file) => ending.test(file));
    for (const file of files) read.push(file);
    return files;
  };
  const readEach = <T>(files: string[], readFile: (file: string) => T): Map<string, T> =>
    new Map(
      files.flatMap((file) => collectProblems(problems, () => [[file, readFile(file)] as const]) ?? []),
    );

  const info = collectProblems(problems, () => readInfo(infoFile));
  // The files of another format version would give a flood of misleading problems.
  if (problems.some(({ path }) => path === 'formatVersion')) throw new InputError(problems);

  const entryPaths = ENTRY_KINDS.flatMap((kind) => filesIn(kindFolder(kind), DATA_FILE));
  const memory = entryMemory(folder, cacheFolder);
  const entryFiles = readEach(entryPaths, memory.read);
  const stacks = readEach(filesIn('stacks', DATA_FILE), (file) => readYamlFile(file, stackSchema));
  const guides = readGuides(filesIn('guides', /\.md$/i), problems);

  // A structure whose own file is broken is not also reported as missing.
  const structuresAreKnown = filesOfStructures(entryPaths, folder).every((file) => entryFiles.has(file));
  const all = [
    ...problems,
    ...[...entryFiles.values()].flatMap((entryFile) => entryFile.problems),
    ...duplicates(entryFiles, ({ entry }) => `${entry.kind} "${entry.name}"`),
    ...duplicates(stacks, ({ name }) => `stack "${name}"`),
    ...(info && structuresAreKnown ? missingStructures(entryFiles, inherited(info.id)) : []),
  ];
  if (!info || all.length > 0) throw new InputError(all);
  const entries = [...entryFiles.values()].map(({ entry }) => entry);
  return {
    catalog: { info, entries, guides, stacks: [...stacks.values()] } as Catalog | Overlay,
    read,
    saveCache: memory.save,
  };
}

function filesOfStructures(files: string[], folder: string): string[] {
  const structures = join(folder, kindFolder('structure'));
  return files.filter((file) => file.startsWith(structures));
}

function readInfo(file: string): (Catalog | Overlay)['info'] {
  const data = readDataFile(file);
  const { formatVersion, overlay } = Object(data.value);
  if (formatVersion !== undefined && formatVersion !== FORMAT_VERSION) {
    const message = `This catalog has format version ${JSON.stringify(formatVersion)}, and this Stackdex reads version ${FORMAT_VERSION}.`;
    throw new InputError(problemAt(data, ['formatVersion'], message, 'Use the Stackdex that wrote it.'));
  }
  return overlay === undefined ? checkData(data, catalogInfoSchema) : checkData(data, overlayInfoSchema);
}

function duplicates<T>(byFile: Map<string, T>, identify: (item: T) => string): Problem[] {
  const firstFiles = new Map<string, string>();
  return [...byFile].flatMap(([file, item]) => {
    const identity = identify(item);
    const first = firstFiles.get(identity);
    if (first) return problemAt(readDataFile(file), ['name'], `The ${identity} is also defined in ${first}.`);
    firstFiles.set(identity, file);
    return [];
  });
}

function missingStructures(entryFiles: Map<string, EntryFile>, inherited: readonly string[]): Problem[] {
  const known = new Set(inherited);
  for (const { entry } of entryFiles.values()) if (entry.kind === 'structure') known.add(entry.name);
  return [...entryFiles].flatMap(([file, { structureUses }]) => {
    const missing = structureUses.filter(({ name }) => !known.has(name));
    if (missing.length === 0) return [];
    const data = readDataFile(file);
    return missing.map(({ name, path }) =>
      problemAt(data, path, `There is no structure "${name}".`, didYouMean(name, known)),
    );
  });
}
