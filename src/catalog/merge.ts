import { compareText } from './compare-text.ts';
import { mergeEntries, mergeLists, union, withTexts } from './merge-entry.ts';
import type { FieldMerge } from './merge-fields.ts';
import { excuseSamples, hasSameFacts } from './merge-samples.ts';
import type { Catalog, CatalogInfo } from './model/catalog.ts';
import type { Entry } from './model/entry.ts';
import { viewOf } from './view.ts';
import { ENTRY_KINDS } from './vocabulary.ts';
import { withoutUndefined } from './without-undefined.ts';

/** Corrections to a catalog. Its entries say only what differs. */
export interface Overlay extends Omit<Catalog, 'info'> {
  info: Partial<CatalogInfo> & { id: string; overlay: true };
}

export interface MergeResult {
  catalog: Catalog;
  /** What an overlay corrects, and the earlier catalog does not have. It is left out. */
  unmatched: { entry: Entry; field?: string }[];
}

export function isOverlay(catalog: Catalog | Overlay): catalog is Overlay {
  return 'overlay' in catalog.info;
}

const identityOf = ({ kind, name }: Entry): string => `${kind}:${name}`;

/** By kind and name, so that the order in which files were read never shows. */
export function sortEntries(entries: readonly Entry[]): Entry[] {
  return entries.toSorted(
    (a, b) => ENTRY_KINDS.indexOf(a.kind) - ENTRY_KINDS.indexOf(b.kind) || compareText(a.name, b.name),
  );
}

function mergeInfo(earlier: CatalogInfo, later: (Catalog | Overlay)['info']): CatalogInfo {
  const { overlay: _, ...stated } = { overlay: false, ...later };
  return withoutUndefined({
    ...withTexts<CatalogInfo>('title', 'description', 'notice', 'credit')(earlier, stated as CatalogInfo),
    languages: union(earlier.languages, later.languages) ?? [],
    sources: union(earlier.sources, later.sources),
    services: mergeLists(earlier.services, later.services, ({ name }) => name, withTexts('title')),
  });
}

/** Merges by entry and field path. Where both speak, the later wins; where it is silent, the earlier stands. */
export function mergeCatalogs(earlier: Catalog, later: Catalog | Overlay): MergeResult {
  const view = viewOf(earlier);
  const overlay = isOverlay(later);
  const unmatched: MergeResult['unmatched'] = [];

  const matching = later.entries.filter((entry) => {
    if (!overlay || view.get(entry.kind, entry.name)) return true;
    unmatched.push({ entry });
    return false;
  });
  const rulesFor = (entry: Entry): FieldMerge => ({
    structureFields: (name) => view.get('structure', name)?.fields,
    isOverlay: overlay,
    keepsDisputes: !overlay,
    onUnmatched: (field) => unmatched.push({ entry, field }),
  });
  const changed = matching.filter((entry) => {
    const known = view.get(entry.kind, entry.name);
    return (
      known &&
      !hasSameFacts(known, mergeEntries(known, entry, { ...rulesFor(entry), onUnmatched: undefined }))
    );
  });
  const base = excuseSamples(
    earlier,
    changed.map(({ name }) => name),
  );
  const entries = mergeLists(base.entries, matching, identityOf, (a, b) => mergeEntries(a, b, rulesFor(b)));

  const catalog: Catalog = {
    info: mergeInfo(earlier.info, later.info),
    entries: sortEntries(entries ?? []),
    guides: mergeLists(base.guides, later.guides, ({ name }) => name, withTexts('title', 'body')) ?? [],
    stacks:
      mergeLists(base.stacks, later.stacks, ({ name }) => name, withTexts('title', 'description')) ?? [],
  };
  return { catalog, unmatched };
}
