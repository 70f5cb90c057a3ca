import { parseType } from './field-type.ts';
import type { Field } from './model/field.ts';
import type { Text } from './model/text.ts';

export interface FieldMerge {
  /** The fields of one of the earlier catalog's structures. */
  structureFields(name: string): Field[] | undefined;
  /** Whether a later field that matches no earlier one is added. */
  admits(field: Field, path: string): boolean;
  /** The later source does not mark lists, so it cannot deny that a field is one. */
  unmarkedLists?: boolean;
}

/** Each key that the later one has replaces the earlier one's. */
export function overlaid<T extends object>(earlier: T | undefined, later: T | undefined): T | undefined {
  return earlier && later ? { ...earlier, ...withoutUndefined(later) } : (later ?? earlier);
}

export function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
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
    if (index !== undefined) merged[index] = mergeField(merged[index] as Field, field, merge, path);
    else if (merge.admits(field, path)) merged.push(field);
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
    constraints: overlaid(earlier.constraints, later.constraints),
    advisory: overlaid(earlier.advisory, later.advisory),
  };
  const isStatedLater = later.type !== undefined && merged.type === later.type;
  if (isStatedLater && later.inferred === undefined) merged.inferred = undefined;
  if (later.structure !== undefined) merged.fields = later.fields;
  else if (later.fields) {
    // A structure has other users, so a change made through this path goes into a copy.
    const shared = earlier.structure === undefined ? undefined : merge.structureFields(earlier.structure);
    merged.fields = mergeFields(earlier.fields ?? shared, later.fields, merge, `${path}.`);
    merged.structure = undefined;
  }
  return withoutUndefined(merged);
}

function mergeType(earlier: Field, later: Field, { unmarkedLists }: FieldMerge): string | undefined {
  const hidesList = unmarkedLists && parseType(earlier.type).collections[0] === 'list';
  return hidesList ? earlier.type : (later.type ?? earlier.type);
}
