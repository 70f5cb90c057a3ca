import type { Constraints } from '../model/constraints.ts';
import type { Field } from '../model/field.ts';
import { withoutUndefined } from '../without-undefined.ts';
import type { Difference, FieldFlag } from './change.ts';

const FLAGS: FieldFlag[] = ['readOnly', 'computed', 'replacesOnChange', 'immutable', 'sensitive', 'block'];

/** JSON in which the order of an object's keys does not matter. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (typeof value !== 'object' || value === null) return String(JSON.stringify(value));
  const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${canonical(item)}`);
  return `{${members.sort()}}`;
}

/** The lists among the limits are sets. */
function canonicalLimit(limit: unknown): string {
  return canonical(Array.isArray(limit) ? [...new Set(limit.map(String))].sort() : limit);
}

/** Holds only the limits that differ. */
function limitDifferences(
  what: 'constraints' | 'advisory',
  before: Constraints = {},
  after: Constraints = {},
): Difference[] {
  const keys = (Object.keys({ ...before, ...after }) as (keyof Constraints)[]).filter(
    (key) => canonicalLimit(before[key]) !== canonicalLimit(after[key]),
  );
  if (keys.length === 0) return [];
  const pick = (limits: Constraints): Constraints =>
    withoutUndefined(Object.fromEntries(keys.map((key) => [key, limits[key]])));
  return [{ what, before: pick(before), after: pick(after) }];
}

export function deprecationDifferences(
  before: Pick<Field, 'deprecated'>,
  after: Pick<Field, 'deprecated'>,
): Difference[] {
  const [was, is] = [before.deprecated !== undefined, after.deprecated !== undefined];
  return was === is ? [] : [{ what: 'deprecated', before: was, after: is }];
}

export function outline(field: Field): Pick<Field, 'type' | 'required' | 'in'> {
  return withoutUndefined({ type: field.type, required: field.required, in: field.in });
}

/** How two versions of a field differ, leaving aside its texts and the fields inside it. */
export function fieldDifferences(before: Field, after: Field): Difference[] {
  const differences: Difference[] = [];
  if (before.type !== after.type) differences.push({ what: 'type', before: before.type, after: after.type });
  if (before.required !== after.required) {
    differences.push({ what: 'required', before: before.required, after: after.required });
  }
  if (before.default !== after.default && canonical(before.default) !== canonical(after.default)) {
    differences.push({ what: 'default', before: before.default, after: after.default });
  }
  for (const what of ['constraints', 'advisory'] as const) {
    if (before[what] !== after[what]) differences.push(...limitDifferences(what, before[what], after[what]));
  }
  for (const what of FLAGS) {
    if (!before[what] !== !after[what]) differences.push({ what, before: before[what], after: after[what] });
  }
  return [...differences, ...deprecationDifferences(before, after)].map(withoutUndefined);
}
