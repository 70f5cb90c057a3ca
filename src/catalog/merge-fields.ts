import { parseType } from './field-type.ts';
import type { Constraints } from './model/constraints.ts';
import type { Field } from './model/field.ts';
import type { Text } from './model/text.ts';
import { withoutUndefined } from './without-undefined.ts';

export interface FieldMerge {
  /** The fields of one of the earlier catalog's structures. */
  structureFields?(name: string): Field[] | undefined;
  /** An overlay adds a field only by giving its type. Any other must match an earlier one. */
  isOverlay?: boolean;
  /** A limit that is advisory because it is disputed does not become binding by being read again. */
  keepsDisputes?: boolean;
  onUnmatched?(path: string): void;
  /** The later table is a fragment of a complete one, so it only adds what the earlier lacks. */
  fillsGaps?: boolean;
  /** The later source does not mark lists, so it cannot deny that a field is one. */
  unmarkedLists?: boolean;
}

/** Each key that the later one has replaces the earlier one's. */
export function overlaid<T extends object>(earlier: T | undefined, later: T | undefined): T | undefined {
  return earlier && later ? { ...earlier, ...withoutUndefined(later) } : (later ?? earlier);
}

export function mergeDeprecation<T extends { note?: Text }>(earlier?: T, later?: T): T | undefined {
  const merged = overlaid(earlier, later);
  return merged && withoutUndefined({ ...merged, note: overlaid(earlier?.note, later?.note) });
}

export function mergeFields(
  earlier: Field[] | undefined,
  later: Field[] | undefined,
  merge: FieldMerge,
  prefix = '',
): Field[] | undefined {
  if (!later) return earlier;
  const merged = [...(earlier ?? [])];
  const indexes = new Map<string, number>();
  for (const [index, field] of [...merged.entries()].reverse()) {
    indexes.set(`${field.in}:${field.name}`, index).set(`undefined:${field.name}`, index);
  }
  for (const field of later) {
    const index = indexes.get(`${field.in}:${field.name}`);
    const path = prefix + field.name;
    if (index !== undefined) {
      const known = merged[index] as Field;
      merged[index] = merge.fillsGaps
        ? mergeField(field, known, {}, path)
        : mergeField(known, field, merge, path);
    } else if (merge.isOverlay && field.type === undefined) merge.onUnmatched?.(path);
    else merged.push(field);
  }
  return merged;
}

function mergeField(earlier: Field, later: Field, merge: FieldMerge, path: string): Field {
  const merged: Field = {
    ...earlier,
    ...withoutUndefined(later),
    type: mergeType(earlier, later, merge),
    description: overlaid(earlier.description, later.description),
    rule: overlaid(earlier.rule, later.rule),
    deprecated: mergeDeprecation(earlier.deprecated, later.deprecated),
    ...mergeLimits(earlier, later, merge),
  };
  const isStatedLater = later.type !== undefined && merged.type === later.type;
  if (isStatedLater && later.inferred === undefined) merged.inferred = undefined;
  if (!/^(?:object|any)$/.test(parseType(merged.type).item))
    return withoutUndefined({ ...merged, structure: undefined, fields: undefined });
  if (later.structure !== undefined) merged.fields = later.fields;
  else if (later.fields) {
    // A structure has other users, so a change made through this path goes into a copy.
    const shared = earlier.structure === undefined ? undefined : merge.structureFields?.(earlier.structure);
    merged.fields = mergeFields(earlier.fields ?? shared, later.fields, merge, `${path}.`);
    merged.structure = undefined;
  }
  return withoutUndefined(merged);
}

function mergeType(earlier: Field, later: Field, { unmarkedLists }: FieldMerge): string | undefined {
  const hidesList = unmarkedLists && earlier.type === `list(${later.type})`;
  const saysLess =
    later.type?.endsWith('(any)') && earlier.type?.startsWith(later.type.slice(0, -'any)'.length));
  return hidesList || saysLess ? earlier.type : (later.type ?? earlier.type);
}

/** Each limit ends up binding or advisory, never both. */
function mergeLimits(
  earlier: Field,
  later: Field,
  { isOverlay, keepsDisputes }: FieldMerge,
): Pick<Field, 'constraints' | 'advisory'> {
  const binding = new Map(Object.entries(earlier.constraints ?? {}));
  const advisory = new Map(Object.entries(earlier.advisory ?? {}));
  for (const [key, limit] of Object.entries(later.advisory ?? {})) {
    // Prose does not loosen a stated limit, but a correction may.
    if (isOverlay) binding.delete(key);
    if (!binding.has(key)) advisory.set(key, limit);
  }
  for (const [key, limit] of Object.entries(later.constraints ?? {})) {
    if (
      keepsDisputes &&
      JSON.stringify(earlier.advisory?.[key as keyof Constraints]) === JSON.stringify(limit)
    )
      continue;
    binding.set(key, limit);
    if (!later.advisory || !(key in later.advisory)) advisory.delete(key);
  }
  const [constraints, warnings] = [binding, advisory].map((limits) =>
    limits.size > 0 ? Object.fromEntries(limits) : undefined,
  );
  return { constraints, advisory: warnings };
}
