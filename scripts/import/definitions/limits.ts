import type { Constraints } from '../../../src/catalog/model/constraints.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';

const LOWER_BOUNDS = ['min', 'exclusiveMin', 'minLength', 'minItems'] as const;
const UPPER_BOUNDS = ['max', 'exclusiveMax', 'maxLength', 'maxItems'] as const;

export type Scalar = string | number | boolean;

export function isScalar(value: unknown): value is Scalar {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

export function asNumber(value: unknown): number | undefined {
  return Number.isFinite(value) ? (value as number) : undefined;
}

export function asCount(value: unknown): number | undefined {
  return Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined;
}

export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  for (const _ in value) return value;
  return undefined;
}

/** What a value must meet to pass both. Of two patterns, formats or lists with no value in common, the second is kept. */
export function narrowLimits(first: Constraints, second: Constraints): Constraints {
  if (!unlessEmpty(first)) return second;
  if (!unlessEmpty(second)) return first;
  const both = { ...first, ...second, ...sharedBounds(first, second, Math.max, Math.min) };
  if (first.values && second.values) {
    const allowed = new Set(first.values);
    both.values = unlessEmpty(second.values.filter((value) => allowed.has(value))) ?? second.values;
  }
  return both;
}

/** Limits that every value meets, whichever of the two it passes. */
export function widenLimits(first: Constraints, second: Constraints): Constraints {
  return withoutUndefined({
    values: first.values && second.values && [...new Set([...first.values, ...second.values])],
    ...sharedBounds(first, second, Math.min, Math.max),
    pattern: first.pattern === second.pattern ? first.pattern : undefined,
    format: first.format === second.format ? first.format : undefined,
  });
}

type Choose = (a: number, b: number) => number;

function sharedBounds(first: Constraints, second: Constraints, lower: Choose, upper: Choose): Constraints {
  const bounds: Constraints = {};
  for (const [keys, choose] of [
    [LOWER_BOUNDS, lower],
    [UPPER_BOUNDS, upper],
  ] as const) {
    for (const key of keys) {
      const [a, b] = [first[key], second[key]];
      if (a !== undefined && b !== undefined) bounds[key] = choose(a, b);
    }
  }
  return bounds;
}

/** A field's limits: the outermost collection gives the counts, and the innermost item the rest. */
export function collectionLimits(outer: Constraints, item: Constraints): Constraints {
  return withoutUndefined({ ...item, minItems: outer.minItems, maxItems: outer.maxItems });
}

/** YAML can also hold infinity and NaN, which a catalog cannot. */
export function asJson(value: unknown): Field['default'] {
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
}
