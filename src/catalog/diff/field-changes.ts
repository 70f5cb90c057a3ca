import { compareText } from '../compare-text.ts';
import type { Dialect } from '../vocabulary.ts';
import { isBreaking } from './breaking.ts';
import type { Change, ChangePlace } from './change.ts';
import type { ShapePair } from './shape-pairs.ts';

/** One entry can repeat a shape at tens of thousands of paths. Its changes are listed at the shallowest few. */
export const MAX_PATHS_PER_SHAPE = 20;

export interface Table {
  place: ChangePlace;
  dialect: Dialect;
  /** Templates or requests set its fields. */
  written: boolean;
}

interface Visit {
  pair: ShapePair;
  prefix: string;
  written: boolean;
  parent?: Visit;
}

function isWithin(visit: Visit | undefined, pair: ShapePair): boolean {
  for (let outer = visit; outer; outer = outer.parent) if (outer.pair === pair) return true;
  return false;
}

function withDescendants(pairs: Set<ShapePair>): Set<ShapePair> {
  for (const { children } of pairs) for (const { pair } of children) if (pair.changed) pairs.add(pair);
  return pairs;
}

function visitChanged(root: Visit): { visits: Visit[]; cut: Set<ShapePair> } {
  const visits = [root];
  // Counted apart, so that read-only uses of a shape cannot crowd out the use that breaks templates.
  const counts = { written: new Map<ShapePair, number>(), read: new Map<ShapePair, number>() };
  const cut = new Set<ShapePair>();
  for (const parent of visits) {
    for (const { before, after, pair } of parent.pair.children) {
      if (!pair.changed) continue;
      const written = parent.written && !before.readOnly;
      const seen = written ? counts.written : counts.read;
      const count = seen.get(pair) ?? 0;
      if (count >= MAX_PATHS_PER_SHAPE || isWithin(parent, pair)) {
        cut.add(pair);
        continue;
      }
      seen.set(pair, count + 1);
      visits.push({ pair, parent, written, prefix: `${parent.prefix}${after.name}.` });
    }
  }
  return { visits, cut: withDescendants(cut) };
}

/** The changes under one table of an entry, by path. */
export function fieldChanges(root: ShapePair, { place, dialect, written }: Table): Change[] {
  if (!root.changed) return [];
  const { visits, cut } = visitChanged({ pair: root, prefix: '', written });
  return visits
    .flatMap((visit) =>
      visit.pair.differences.map((change) => ({
        ...place,
        field: visit.prefix + change.name,
        ...change.difference,
        breaking: isBreaking(change, visit.written, dialect),
        ...(cut.has(visit.pair) && { morePaths: true as const }),
      })),
    )
    .sort((a, b) => compareText(a.field, b.field));
}
