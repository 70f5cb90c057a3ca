import type { Constraints } from '../../catalog/model/constraints.ts';
import { quoteChoices } from '../wording.ts';
import { FORMATS } from './formats.ts';
import { matchesPattern } from './pattern.ts';

export type Scalar = string | number | boolean;

export interface Violation {
  rule: string;
  /** Completes "It must be …". */
  expected: string;
  /** The values that would pass, where they are listed. */
  choices?: readonly Scalar[];
}

/** Both languages convert between text and other scalars, so `80` and `"80"` are one value. */
export function sameScalar(a: unknown, b: unknown): boolean {
  return a === b || (typeof a !== 'object' && typeof b !== 'object' && String(a) === String(b));
}

/** The limits that a value breaks. */
export function violations(value: Scalar, constraints: Constraints): Violation[] {
  return [
    ...choiceViolations(value, constraints),
    ...rangeViolations(value, constraints),
    ...(typeof value === 'boolean' ? [] : textViolations(String(value), constraints)),
  ];
}

function* choiceViolations(value: Scalar, { values, forbiddenValues }: Constraints): Iterable<Violation> {
  if (values?.length && !values.some((allowed) => sameScalar(allowed, value))) {
    yield { rule: 'allowed-values', expected: quoteChoices(values), choices: values };
  }
  if (forbiddenValues?.some((forbidden) => sameScalar(forbidden, value))) {
    yield { rule: 'allowed-values', expected: `other than ${quoteChoices(forbiddenValues)}` };
  }
}

function* rangeViolations(value: Scalar, limits: Constraints): Iterable<Violation> {
  const amount = typeof value === 'number' ? value : Number(String(value).trim() || Number.NaN);
  const rule = 'value-range';
  const bounds = brokenBounds(amount, limits.min, limits.max);
  if (bounds) yield { rule, expected: bounds };
  if (amount <= (limits.exclusiveMin ?? Number.NaN)) yield { rule, expected: `above ${limits.exclusiveMin}` };
  if (amount >= (limits.exclusiveMax ?? Number.NaN)) yield { rule, expected: `below ${limits.exclusiveMax}` };
}

function* textViolations(text: string, limits: Constraints): Iterable<Violation> {
  const { minLength, maxLength, pattern } = limits;
  const bounds =
    (minLength ?? maxLength) !== undefined && brokenBounds([...text].length, minLength, maxLength);
  if (bounds) yield { rule: 'value-length', expected: `${bounds} characters long` };
  if (pattern !== undefined && matchesPattern(pattern, text) === false) {
    yield { rule: 'value-pattern', expected: `text that matches ${pattern}` };
  }
  const format = FORMATS.get(limits.format ?? '');
  if (format && !format.test(text)) yield { rule: 'value-format', expected: format.name };
}

/** The bounds in words if the amount is outside them, else undefined. */
export function brokenBounds(amount: number, min?: number, max?: number): string | undefined {
  if (!(amount < (min ?? Number.NaN) || amount > (max ?? Number.NaN))) return undefined;
  if (min === undefined) return `at most ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? `exactly ${min}` : `from ${min} to ${max}`;
}
