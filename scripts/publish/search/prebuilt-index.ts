import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CatalogView } from '../../../src/catalog/view.ts';
import { ENTRY_KINDS, type Language } from '../../../src/catalog/vocabulary.ts';
import { PACKAGE_INDEX, packageProse } from '../../../src/search/files.ts';
import type { IndexData, Prose } from '../../../src/search/index-data.ts';
import type { PackageView } from '../../import/package/open-package.ts';
import { readPackageFile } from '../../import/package/read-package-file.ts';

export interface IndexSource {
  data: IndexData;
  prose(language: Language): Prose;
}

/** Its rows form trees, and it has as many entries as the catalogs do, under the same ids. */
function fits(data: Partial<IndexData>, views: readonly CatalogView[]): data is IndexData {
  const { catalogs, names, traits, rowNames, rowTraits, anchors, cuts } = data;
  if (![catalogs, names, traits, rowNames, rowTraits, anchors, cuts].every(Array.isArray)) return false;
  let entries = 0;
  let previousDepth = -1;
  for (const id of rowTraits ?? []) {
    const depth = traits?.[id]?.depth ?? -1;
    if (depth < 0 || depth > previousDepth + 1) return false;
    if (depth === 0) entries++;
    previousDepth = depth;
  }
  const counts = views.flatMap((view) => ENTRY_KINDS.map((kind) => view.names(kind).length));
  return (
    rowNames?.length === rowTraits?.length &&
    entries === counts.reduce((sum, count) => sum + count, 0) &&
    String(catalogs?.map((catalog) => catalog?.id).sort()) === String(views.map(({ info }) => info.id).sort())
  );
}

/** The index that a package ships, when the catalogs are that package and nothing else. */
export function prebuiltIndex(views: readonly (CatalogView | PackageView)[]): IndexSource | undefined {
  const [folder, ...others] = new Set(
    views.map((view) => ('packageFolder' in view ? view.packageFolder : '')),
  );
  if (!folder || others.length > 0 || !existsSync(join(folder, PACKAGE_INDEX))) return undefined;
  const data: Partial<IndexData> = Object(readPackageFile(folder, PACKAGE_INDEX));
  if (!fits(data, views)) return undefined;
  return { data, prose: (language) => readPackageFile(folder, packageProse(language)) as Prose };
}
