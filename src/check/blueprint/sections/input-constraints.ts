import { type Scalar, sameScalar, violations } from '../../fields/constraints.ts';
import type { Reporter } from '../../reporter.ts';
import { quote } from '../../wording.ts';
import { convertScalar } from '../scalar-types.ts';
import { readBody, reportShape } from '../shape.ts';
import type { Pair, ScalarValue, Value } from '../value.ts';

/** Gives what the value should have been, or undefined if it passes. */
export type InputConstraint = (value: ScalarValue) => string | undefined;

interface Operator {
  operand: string;
  /** Undefined when the operand has the wrong form. */
  read(operand: Value): InputConstraint | undefined;
}

type Limits = Parameters<typeof violations>[1];

function within(limits: Limits, read: (value: ScalarValue) => Scalar): InputConstraint {
  return (value) => violations(read(value), limits)[0]?.expected;
}

function scalars(operand: Value): ScalarValue[] | undefined {
  const items = operand.kind === 'list' ? operand.items : undefined;
  return items?.every((item) => item.kind === 'scalar') ? items : undefined;
}

export function sameValue(a: ScalarValue, b: ScalarValue): boolean {
  if (a.text === b.text) return true;
  // A string is compared by its text alone, so that "1.1" is not the unquoted 1.10.
  return typeof a.value !== 'string' && typeof b.value !== 'string' && sameScalar(a.value, b.value);
}

function among(
  key: 'values' | 'forbiddenValues',
  items: ScalarValue[] | undefined,
): InputConstraint | undefined {
  const texts = items?.map(({ text }) => text);
  return (
    items && within({ [key]: texts }, (value) => (items.find((item) => sameValue(item, value)) ?? value).text)
  );
}

/** AOS does not say how strings and booleans are ordered, so such a bound is not applied. */
function bound(key: 'min' | 'max' | 'exclusiveMin' | 'exclusiveMax'): Operator {
  return {
    operand: 'a scalar',
    read: (operand) =>
      operand.kind === 'scalar'
        ? within({ [key]: convertScalar(operand, 'number') }, ({ value }) => value)
        : undefined,
  };
}

function length(key: 'minLength' | 'maxLength'): Operator {
  return {
    operand: 'an integer',
    read(operand) {
      const limit = operand.kind === 'scalar' ? convertScalar(operand, 'integer') : undefined;
      return limit === undefined ? undefined : within({ [key]: limit }, ({ text }) => text);
    },
  };
}

export const OPERATORS: Record<string, Operator> = {
  equal: {
    operand: 'a scalar',
    read: (operand) => among('values', operand.kind === 'scalar' ? [operand] : undefined),
  },
  valid_values: { operand: 'a list of scalars', read: (operand) => among('values', scalars(operand)) },
  invalid_values: {
    operand: 'a list of scalars',
    read: (operand) => among('forbiddenValues', scalars(operand)),
  },
  in_range: {
    operand: 'a list of a lower and a higher number',
    read(operand) {
      const [min, max, ...more] = scalars(operand)?.map((item) => convertScalar(item, 'number')) ?? [];
      const isRange = typeof min === 'number' && typeof max === 'number' && min <= max && more.length === 0;
      if (!isRange) return undefined;
      const inRange = within({ min, max }, ({ value }) => value);
      return (value) => (convertScalar(value, 'number') === undefined ? 'a number' : inRange(value));
    },
  },
  greater_than: bound('exclusiveMin'),
  greater_or_equal: bound('min'),
  less_than: bound('exclusiveMax'),
  less_or_equal: bound('max'),
  regex: {
    operand: 'a string',
    read: (operand) =>
      operand.kind === 'scalar' ? within({ pattern: operand.text }, ({ text }) => text) : undefined,
  },
  min_length: length('minLength'),
  max_length: length('maxLength'),
};

export function readConstraints(reporter: Reporter, pair: Pair | undefined): InputConstraint[] {
  const body = pair && readBody(reporter, pair, '"constraints"', { optional: Object.keys(OPERATORS) });
  return Object.entries(OPERATORS).flatMap(([name, operator]) => {
    const operand = body?.pairs.get(name)?.value;
    const constraint = operand && operator.read(operand);
    if (operand && !constraint)
      reportShape(reporter, operand, `The operand of ${quote(name)}`, operator.operand);
    return constraint ?? [];
  });
}
