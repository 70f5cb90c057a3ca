import { join } from 'node:path';
import * as z from 'zod';
import { type Catalog, guideSchema, stackSchema } from '../../../src/catalog/model/catalog.ts';
import { entrySchema } from '../../../src/catalog/model/entry.ts';
import { collectProblems } from '../../files/collect-problems.ts';
import { InputError, type Problem } from '../../files/problem.ts';
import { type PackageIndex, packageIndexSchema } from '../../publish/package/index-model.ts';
import { INDEX_FILE, topicsFile } from '../../publish/package/layout.ts';
import type { Importer, Source } from '../importer.ts';
import { isPackage, readEntry, readIndex } from './open-package.ts';
import { readPackageFile } from './read-package-file.ts';

/** Keeps the value as it was read, since zod would reorder its keys and so change a rebuilt package's bytes. */
function validated<T>(schema: z.ZodType<T>, value: unknown, file: string): T {
  const { error } = schema.safeParse(value);
  if (!error) return value as T;
  throw new InputError(error.issues.map(({ path, message }) => ({ file, path: path.join('.'), message })));
}

function repeatedRows({ entries }: PackageIndex, file: string): Problem[] {
  const seen = new Set<string>();
  return entries.flatMap(({ catalog, kind, name }, position) => {
    const place = { file, path: `entries.${position}` };
    const identity = JSON.stringify([catalog, kind, name]);
    if (seen.has(identity)) return { ...place, message: `${JSON.stringify(name)} is listed twice.` };
    seen.add(identity);
    return [];
  });
}

function readCatalogs({ path: folder }: Source, problems: Problem[]): Catalog[] {
  const collecting = <T>(read: () => T[]): T[] => collectProblems(problems, read) ?? [];
  const readList = <T>(schema: z.ZodType<T>, path: string): T[] =>
    collecting(() => validated(z.array(schema), readPackageFile(folder, path), join(folder, path)));

  return collecting(() => {
    const index = validated(packageIndexSchema, readIndex(folder), join(folder, INDEX_FILE));
    problems.push(...repeatedRows(index, join(folder, INDEX_FILE)));
    return index.catalogs.map((info) => ({
      info,
      entries: index.entries
        .filter((row) => row.catalog === info.id)
        .flatMap((row) =>
          collecting(() => [validated(entrySchema, readEntry(folder, row), join(folder, row.file))]),
        ),
      guides: readList(guideSchema, topicsFile(info.id, 'guides')),
      stacks: readList(stackSchema, topicsFile(info.id, 'stacks')),
    }));
  });
}

export const packageImporter: Importer = {
  format: 'package',
  recognizes: (source) => isPackage(source.path),
  async read(sources) {
    const problems: Problem[] = [];
    const catalogs = sources.flatMap((source) => readCatalogs(source, problems));
    if (problems.length > 0) throw new InputError(problems);
    // A package's other files are made from its data, so none of them counts as skipped.
    const read = sources.flatMap((source) => source.files);
    return { catalogs, report: { read, skipped: [], disagreements: [], counts: {} } };
  },
};
