import { WHOLE } from './costs.ts';
import type { Offer } from './matches.ts';
import type { Query } from './query.ts';
import type { SearchIndex } from './search-index.ts';

interface Found {
  row: number;
  /** The path left the entry's page for that of a structure. */
  leftPage: boolean;
}

function follow(index: SearchIndex, from: number, path: string, leftPage: boolean, found: Found[]): void {
  const structure = index.cuts.get(from);
  const parent = structure ?? from;
  const left = leftPage || structure !== undefined;
  for (let row = parent + 1; row < index.size && (index.parents[row] as number) >= parent; row++) {
    if (index.parents[row] !== parent) continue;
    const name = index.name(row);
    if (path === name) found.push({ row, leftPage: left });
    // One way down is enough, and a name that repeats in a cycle cannot multiply the work.
    else if (path.startsWith(`${name}.`) && found.length === 0) {
      follow(index, row, path.slice(name.length + 1), left, found);
    }
  }
}

function offerPath(index: SearchIndex, entryRow: number, path: string, offer: Offer): boolean {
  const found: Found[] = [];
  follow(index, entryRow, path, false, found);
  for (const { row, leftPage } of found) offer(row, WHOLE.path, leftPage ? { entryRow, path } : undefined);
  return found.length > 0;
}

/** Offers the field that `entry.path` names, however deep, and also for a Terraform address: `type.label.path`. */
export function matchPath(index: SearchIndex, { typed, text }: Query, offer: Offer): void {
  if (!text.includes('.')) return;
  for (const spelling of new Set([typed, text])) {
    for (const entryRow of index.entries) {
      const name = index.name(entryRow);
      if (spelling[name.length] !== '.' || !spelling.startsWith(name)) continue;
      const path = spelling.slice(name.length + 1);
      if (offerPath(index, entryRow, path, offer) || !path.includes('.')) continue;
      const afterLabel: Offer = (row, _, reached) => offer(row, WHOLE.address, reached);
      offerPath(index, entryRow, path.slice(path.indexOf('.') + 1), afterLabel);
    }
  }
}
