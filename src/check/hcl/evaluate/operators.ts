import type { Expression, ExpressionOf } from '../syntax/tree.ts';
import { exactNumber, withoutBinaryError } from '../values/convert.ts';
import { BOOL, NUMBER } from '../values/type.ts';
import {
  ANYTHING,
  describeValue,
  familyOf,
  fingerprint,
  isFirm,
  isPrimitive,
  isSet,
  measure,
  setOf,
  Unknown,
  unknownFrom,
  type Value,
} from '../values/value.ts';
import { evaluate } from './evaluate.ts';
import { rootName } from './reference.ts';
import { fault, requireType, type Scope, spend } from './scope.ts';

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

export function evaluateCondition(expression: Expression, scope: Scope): Value {
  return requireType(scope, evaluate(expression, scope), BOOL, expression, 'A condition');
}

export function evaluateOperation(expression: ExpressionOf<'operation'>, scope: Scope): Value {
  const { operator, operands } = expression;
  const [first = expression, second] = operands;
  if (operator === '!') {
    const value = evaluateCondition(first, scope);
    return typeof value === 'boolean' ? !value : unknownFrom([value], BOOL);
  }
  if (second && (operator === '&&' || operator === '||'))
    return evaluateLogic(operator === '||', first, second, scope);
  if (second && (operator === '==' || operator === '!=')) {
    const pair = [evaluate(first, scope), evaluate(second, scope)] as [Value, Value];
    const equal = spend(scope, measure(pair).size, expression) ? areEqual(...pair) : undefined;
    return equal === undefined ? unknownFrom(pair, BOOL) : equal === (operator === '==');
  }
  return evaluateArithmetic(expression, scope);
}

function evaluateArithmetic({ operator, operands }: ExpressionOf<'operation'>, scope: Scope): Value {
  const values = operands.map((operand) =>
    requireType(scope, evaluate(operand, scope), NUMBER, operand, `An operand of ${operator}`),
  );
  const [a, b] = values.length > 1 ? values : [0, ...values];
  const compare = COMPARISONS[operator];
  if (typeof a !== 'number' || typeof b !== 'number') return unknownFrom(values, compare ? BOOL : NUMBER);
  if (compare) return compare(a, b);
  return exactNumber(withoutBinaryError(ARITHMETIC[operator]?.(a, b) ?? Number.NaN));
}

/** A list and a tuple with the same items differ, and values here do not say which they are. */
function areEqual(a: Value, b: Value): boolean | undefined {
  if (a instanceof Unknown || b instanceof Unknown) return undefined;
  if (a === null || b === null || typeof a !== 'object' || typeof b !== 'object') return a === b;
  return measure([a, b]).unknown || fingerprint(a) === fingerprint(b) ? undefined : false;
}

/** `decisive` is the operand that settles the result alone. Faults in the other operand then do not count. */
function evaluateLogic(decisive: boolean, first: Expression, second: Expression, scope: Scope): Value {
  const operand = (expression: Expression, within: Scope): Value => {
    const value = evaluate(expression, within);
    // OpenTofu lets a null operand pass, at least beside one that is true.
    return requireType(
      value === null ? { ...within, unsure: true } : within,
      value,
      BOOL,
      expression,
      'A condition',
    );
  };
  const a = operand(first, scope);
  if (a === decisive) return decisive;
  const b = operand(second, a === !decisive ? scope : { ...scope, unsure: true });
  return b === decisive || a === b ? b : unknownFrom([a, b], BOOL);
}

export function evaluateConditional(expression: ExpressionOf<'conditional'>, scope: Scope): Value {
  const condition = evaluateCondition(expression.condition, scope);
  if (typeof condition === 'boolean') {
    const { whenTrue, whenFalse } = expression;
    const [taken, other] = condition ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
    const results = [
      evaluate(taken, scope),
      evaluate(other, { ...scope, attempt: { failed: false } }),
    ] as const;
    // Beside a set, a tuple becomes a set, but a list makes a list of the set. A variable may hold either.
    const mayBeList = (value: Value, written: Expression): boolean =>
      value instanceof Unknown
        ? value.type.kind === 'list'
        : Array.isArray(value) && rootName(written) === 'var';
    const isMixed = results.some(isSet) && (mayBeList(results[0], taken) || mayBeList(results[1], other));
    return isMixed ? unknownFrom([ANYTHING, ...results]) : unify(...results);
  }
  const unsure = { ...scope, unsure: true };
  const results = [evaluate(expression.whenTrue, unsure), evaluate(expression.whenFalse, unsure)];
  const [a, b] = results.map(familyOf);
  if (a && b && a !== b) {
    const message = `The two results must be of one type, but are ${results.map(describeValue).join(' and ')}.`;
    return fault(scope, 'value-type', expression, message, results.every(isFirm));
  }
  return unknownFrom([condition, ...results]);
}

/** The result that is not taken still has a say in the type of the one that is. */
function unify(taken: Value, other: Value): Value {
  const kind = other instanceof Unknown ? other.type.kind : typeof other;
  if (kind === 'string' && isPrimitive(taken)) return String(taken);
  return isSet(other) && Array.isArray(taken) ? setOf(taken) : taken;
}
