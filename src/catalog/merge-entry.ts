import { isComplete, TABLES, type Table } from './lookup.ts';
import { type FieldMerge, mergeDeprecation, mergeFields, overlaid } from './merge-fields.ts';
import type { Coverage, Entry } from './model/entry.ts';
import type { Text } from './model/text.ts';
import { withoutUndefined } from './without-undefined.ts';

const LEVELS = ['none', 'partial', 'complete'] as const;

/** Items with one key are merged in the earlier one's place, and the rest are appended. */
export function mergeLists<T>(
  earlier: readonly T[] | undefined,
  later: readonly T[] | undefined,
  keyOf: (item: T) => unknown,
  mergeItems: (earlier: T, later: T) => T = (_, item) => item,
): T[] | undefined {
  if (!earlier || !later) return (later ?? earlier)?.slice();
  const merged = [...earlier];
  const indexes = new Map(earlier.map((item, index) => [keyOf(item), index]));
  for (const item of later) {
    const index = indexes.get(keyOf(item));
    if (index === undefined) merged.push(item);
    else merged[index] = mergeItems(merged[index] as T, item);
  }
  return merged;
}

/** Merges two items whose given keys hold text by language. */
export function withTexts<T extends object>(...keys: (keyof T)[]): (earlier: T, later: T) => T {
  return (earlier, later) => {
    const texts = keys.map((key) => [key, overlaid(earlier[key] as Text, later[key] as Text)]);
    return withoutUndefined({ ...overlaid(earlier, later), ...Object.fromEntries(texts) });
  };
}

export function union<T>(earlier: T[] | undefined, later: T[] | undefined): T[] | undefined {
  return mergeLists(earlier, later, (item) => item);
}

/** A table is as complete as the better of the two. One that an entry neither holds nor rates is no evidence. */
function bestCoverage(earlier: Entry, later: Entry): Coverage | undefined {
  const coverage: Coverage = {};
  for (const table of TABLES) {
    const levels = [earlier, later].map((entry) => entry.coverage?.[table] ?? (entry[table] && 'complete'));
    const best = LEVELS.findLast((level) => levels.includes(level));
    if (best && best !== 'complete') coverage[table] = best;
  }
  if (Object.keys(coverage).length === 0) return undefined;
  const sameGaps = [later, earlier].find(
    (entry) => entry.coverage?.note && TABLES.every((table) => entry.coverage?.[table] === coverage[table]),
  );
  return withoutUndefined({ ...coverage, note: sameGaps?.coverage?.note });
}

/** An inferred relationship gives way to one with the same target that a whole table states. */
function withoutRefutedGuesses({ relationships }: Entry, later: Entry): Entry['relationships'] {
  if (!isComplete(later, 'relationships')) return relationships;
  return relationships?.filter(({ kind, target, inferred }) => {
    const stated = later.relationships?.filter((other) => other.target === target && !other.inferred) ?? [];
    return !inferred || stated.length === 0 || stated.some((other) => other.kind === kind);
  });
}

export function mergeEntries(earlier: Entry, later: Entry, rules: FieldMerge = {}): Entry {
  const rulesFor = (table: Table): FieldMerge => ({
    ...rules,
    // AOS types an output by its items, and never marks it as a list.
    unmarkedLists: later.unmarkedLists || (table === 'outputs' && !rules.isOverlay),
    fillsGaps:
      !rules.isOverlay &&
      earlier[table] !== undefined &&
      isComplete(earlier, table) &&
      !isComplete(later, table),
  });
  const merge = rulesFor('fields');
  const mergeTexts = withTexts<Entry>('summary', 'description');
  return withoutUndefined({
    ...(merge.fillsGaps ? mergeTexts(later, earlier) : mergeTexts(earlier, later)),
    aliases: union(earlier.aliases, later.aliases),
    deprecated: mergeDeprecation(earlier.deprecated, later.deprecated),
    coverage: rules.isOverlay ? overlaid(earlier.coverage, later.coverage) : bestCoverage(earlier, later),
    fields: mergeFields(earlier.fields, later.fields, merge),
    outputs: mergeFields(earlier.outputs, later.outputs, rulesFor('outputs')),
    responses: mergeLists(
      earlier.responses,
      later.responses,
      ({ status }) => status,
      (a, b) =>
        withoutUndefined({
          ...withTexts<typeof a>('description')(a, b),
          fields: mergeFields(a.fields, b.fields, merge),
        }),
    ),
    relationships: mergeLists(
      rules.isOverlay ? earlier.relationships : withoutRefutedGuesses(earlier, later),
      later.relationships,
      ({ kind, target }) => `${kind}:${target}`,
      (a, b) => withTexts<typeof a>('description')({ ...a, inferred: undefined }, b),
    ),
    requirementNames: union(earlier.requirementNames, later.requirementNames),
    samples: mergeLists(
      earlier.samples,
      later.samples,
      ({ code }) => code.replace(/\s/g, ''),
      withTexts('title', 'description'),
    ),
    notes: mergeLists(
      earlier.notes,
      later.notes,
      ({ title }) => title.en ?? title.zh,
      withTexts('title', 'body'),
    ),
    sources: union(earlier.sources, later.sources),
  });
}
