import { join } from 'node:path';
import { sourceAt } from '../../../scripts/import/locate-sources.ts';
import { findEntry, findField } from '../../../src/catalog/lookup.ts';
import { catalogInfoSchema } from '../../../src/catalog/model/catalog.ts';
import { entrySchema } from '../../../src/catalog/model/entry.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { temporaryFolder } from '../../support/folders.ts';

/** Imports paths, checks the result against the model, and offers look-ups in the first catalog. */
export async function importPaths(importer, ...paths) {
  const { catalogs, report } = await importer.read(paths.map(sourceAt));
  for (const { info, entries } of catalogs) {
    catalogInfoSchema.parse(info);
    for (const entry of entries) entrySchema.parse(entry);
  }
  const view = viewOf(catalogs[0]);
  const entry = (name) => findEntry(view, name);
  const field = (name, path) => findField(view, entry(name).fields, path);
  const skipped = report.skipped.map(({ message }) => message);
  return { ...catalogs[0], catalogs, report, skipped, view, entry, field };
}

export function importFiles(importer, files, ...parts) {
  const folder = temporaryFolder(files);
  return importPaths(importer, ...(parts.length > 0 ? parts : ['']).map((part) => join(folder, part)));
}

export const names = (items) => items.map(({ name }) => name);
