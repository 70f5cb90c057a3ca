import { sameScalar } from '../../check/fields/constraints.ts';
import { mustBeSet } from '../../check/fields/presence.ts';
import { parseType } from '../field-type.ts';
import type { Constraints } from '../model/constraints.ts';
import type { Field } from '../model/field.ts';
import type { Dialect } from '../vocabulary.ts';
import type { Difference } from './change.ts';

export interface FieldDifference {
  name: string;
  before?: Field;
  after?: Field;
  difference: Difference;
}

/** Whether every value of the type `narrow` is one of the type `wide`. */
function accepts(wide: string | undefined, narrow: string | undefined): boolean {
  const [outer, inner] = [parseType(wide), parseType(narrow)];
  if (!outer.collections.every((collection, depth) => collection === inner.collections[depth])) return false;
  if (outer.item === 'any') return true;
  if (outer.collections.length !== inner.collections.length) return false;
  return outer.item === inner.item || (outer.item === 'number' && inner.item === 'integer');
}

function hasOthers(values: readonly unknown[], known: readonly unknown[]): boolean {
  return values.some((value) => !known.some((other) => sameScalar(value, other)));
}

function lowest({ min = -Infinity, exclusiveMin = -Infinity }: Constraints): [number, boolean] {
  return [Math.max(min, exclusiveMin), exclusiveMin >= min];
}

function negatedHighest({ max = Infinity, exclusiveMax = Infinity }: Constraints): [number, boolean] {
  return lowest({ min: -max, exclusiveMin: -exclusiveMax });
}

function rose([was, wasExclusive]: [number, boolean], [is, isExclusive]: [number, boolean]): boolean {
  return is > was || (is === was && isExclusive && !wasExclusive);
}

/** Whether some value passed before and may not now. Two patterns cannot be compared, so a new one counts. */
function tightened(before: Constraints, after: Constraints): boolean {
  return (
    (after.values !== undefined && (before.values === undefined || hasOthers(before.values, after.values))) ||
    hasOthers(after.forbiddenValues ?? [], before.forbiddenValues ?? []) ||
    rose(lowest(before), lowest(after)) ||
    rose(negatedHighest(before), negatedHighest(after)) ||
    (['minLength', 'minItems'] as const).some((key) => (after[key] ?? 0) > (before[key] ?? 0)) ||
    (['maxLength', 'maxItems'] as const).some(
      (key) => (after[key] ?? Infinity) < (before[key] ?? Infinity),
    ) ||
    (['pattern', 'format'] as const).some((key) => after[key] !== undefined && after[key] !== before[key])
  );
}

function breaksWriters({ before, after, difference }: FieldDifference): boolean {
  const newlyNeeded = after !== undefined && mustBeSet(after) && !(before && mustBeSet(before));
  switch (difference.what) {
    case 'added':
    case 'required':
      return newlyNeeded;
    case 'type':
      return !accepts(difference.after, difference.before);
    case 'default':
      return difference.before !== undefined;
    case 'constraints':
      return tightened(before?.constraints ?? {}, after?.constraints ?? {});
    case 'readOnly':
    case 'replacesOnChange':
    case 'immutable':
      return difference.after === true;
    default:
      return difference.what === 'block';
  }
}

function breaksReaders({ before, after, difference }: FieldDifference): boolean {
  if (difference.what === 'type') return !accepts(difference.before, difference.after);
  if (difference.what === 'readOnly') return after !== undefined && mustBeSet(after);
  return difference.what === 'required' && before?.required === true;
}

/** `written` is false for a field that could only be read: an output, or one inside a read-only field. */
export function isBreaking(change: FieldDifference, written: boolean, dialect: Dialect): boolean {
  const { difference, before } = change;
  if (difference.what === 'removed') return true;
  // Terraform refuses an output that shows a sensitive value without saying so.
  if (difference.what === 'sensitive') return dialect === 'terraform' && difference.after === true;
  return written && !before?.readOnly ? breaksWriters(change) : breaksReaders(change);
}
