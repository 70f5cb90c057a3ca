import type { Expression, ExpressionOf } from '../syntax/tree.ts';
import { exactNumber } from '../values/convert.ts';
import { STRING } from '../values/type.ts';
import { ANYTHING, measure, Unknown, unknownFrom, type Value } from '../values/value.ts';
import { evaluateCall } from './call.ts';
import { evaluateLoop } from './loop.ts';
import { evaluateConditional, evaluateOperation } from './operators.ts';
import { referenceOf } from './reference.ts';
import { boundValue, fits, requireType, type Scope, spend, tooLarge, withinLimits } from './scope.ts';
import { traverse } from './traverse.ts';

/** As much of a value as can be known here. Undeclared names are left to `checkReferences`. */
export function evaluate(expression: Expression, scope: Scope): Value {
  switch (expression.kind) {
    case 'literal':
      return typeof expression.value === 'number' ? exactNumber(expression.value) : expression.value;
    case 'group':
      return evaluate(expression.inner, scope);
    case 'name':
      return orAnything(boundValue(scope, expression.name));
    case 'traversal':
      return evaluateTraversal(expression, scope);
    case 'template':
      return joinText(
        expression.parts.map((part) => evaluatePart(part, scope)),
        expression,
        scope,
      );
    case 'join': {
      const parts = evaluate(expression.loop, scope);
      return joinText(Array.isArray(parts) ? parts : [parts], expression, scope);
    }
    case 'tuple':
      return withinLimits(
        scope,
        expression.items.map((item) => evaluate(item, scope)),
        expression,
      );
    case 'object':
      return withinLimits(scope, evaluateObject(expression, scope), expression);
    case 'for':
      return withinLimits(scope, evaluateLoop(expression, scope), expression);
    case 'call':
      return withinLimits(scope, evaluateCall(expression, scope), expression);
    case 'operation':
      return evaluateOperation(expression, scope);
    case 'conditional':
      return evaluateConditional(expression, scope);
    case 'invalid':
      return ANYTHING;
  }
}

/** Null is a value, so `??` would not do. */
function orAnything(value: Value | undefined): Value {
  return value === undefined ? ANYTHING : value;
}

function evaluateTraversal(expression: ExpressionOf<'traversal'>, scope: Scope): Value {
  const { source, steps } = expression;
  if (source.kind !== 'name' || boundValue(scope, source.name) !== undefined) {
    return traverse(evaluate(source, scope), steps, scope);
  }
  const reference = referenceOf(expression);
  return reference
    ? traverse(orAnything(scope.values.get(reference.address)), reference.rest, scope)
    : ANYTHING;
}

function evaluatePart(part: Expression, scope: Scope): Value {
  const value = evaluate(part, scope);
  // Terraform looks at the type of a part only once it knows the value.
  const partScope = value instanceof Unknown ? { ...scope, unsure: true } : scope;
  return requireType(partScope, value, STRING, part, 'A value inside a string');
}

function joinText(parts: Value[], expression: Expression, scope: Scope): Value {
  const { size, unknown, sensitive } = measure(parts);
  if (unknown) return new Unknown(STRING, { firm: true, sensitive });
  if (!fits(size)) return tooLarge(scope, expression);
  return spend(scope, size, expression) ? parts.join('') : ANYTHING;
}

function evaluateObject({ items }: ExpressionOf<'object'>, scope: Scope): Value {
  const object = new Map<string, Value>();
  const unknownKeys: Value[] = [];
  for (const item of items) {
    const key = requireType(scope, evaluate(item.key, scope), STRING, item.key, 'A key');
    const value = evaluate(item.value, scope);
    if (typeof key === 'string') object.set(key, value);
    else unknownKeys.push(key, value);
  }
  return unknownKeys.length > 0 ? unknownFrom([object, unknownKeys]) : object;
}
