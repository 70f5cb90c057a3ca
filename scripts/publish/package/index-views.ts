import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import { ENTRY_KINDS } from '../../../src/catalog/vocabulary.ts';
import type { IndexEntry, PackageIndex } from './index-model.ts';

/** A view of each catalog of a package. An entry is loaded once, when it is first asked for. */
export function indexViews(index: PackageIndex, load: (row: IndexEntry) => Entry | undefined): CatalogView[] {
  return index.catalogs.map((info) => {
    const rows = new Map(ENTRY_KINDS.map((kind) => [kind, new Map<string, IndexEntry>()]));
    for (const row of index.entries) {
      if (row.catalog === info.id) rows.get(row.kind)?.set(row.name, row);
    }
    const names = new Map([...rows].map(([kind, byName]) => [kind, [...byName.keys()]]));
    const loaded = new Map<IndexEntry, Entry | undefined>();
    return {
      info,
      names: (kind) => names.get(kind) ?? [],
      get(kind, name) {
        const row = rows.get(kind)?.get(name);
        if (row && !loaded.get(row)) loaded.set(row, load(row));
        return row && loaded.get(row);
      },
    };
  });
}
