import { convertScalar } from '../scalar-types.ts';
import { isDeclared, type Scope } from '../scope.ts';
import { sameValue } from '../sections/input-constraints.ts';
import { onlyPair, type ScalarValue, scalarAt, typeOf, unknownAt, type Value } from '../value.ts';
import { argumentList, type BuiltIn, type Call, holdsSecret, reportArgument, reportPlace } from './call.ts';

/** Undefined when it cannot be decided. */
type Truth = boolean | undefined;

export function namedCondition(scope: Scope, name: ScalarValue): Truth {
  if (!isDeclared(scope, 'conditions', name)) return undefined;
  scope.uses.push({ name: name.text, span: name, by: 'condition' });
  return scope.bindings?.conditions.get(name.text);
}

export function truthOf(value: Value): Truth {
  return value.kind === 'scalar' ? (convertScalar(value, 'boolean') as Truth) : undefined;
}

function operand(call: Call, written: Value, scope = call.scope): Truth {
  if (written.kind === 'scalar' && typeof written.value === 'string') return namedCondition(scope, written);
  const value = call.evaluate(written, scope);
  const truth = truthOf(value);
  if (truth === undefined && typeOf(value) !== 'boolean') reportArgument(call, value, 'a condition');
  return truth;
}

function inConditionsOnly(decide: (call: Call) => Truth): BuiltIn {
  return (call) => {
    if (call.scope.section !== 'conditions') {
      return reportPlace(
        call,
        `${call.name} can be used only in conditions. Declare one there, and name it in cond_if.`,
      );
    }
    const truth = decide(call);
    return truth === undefined ? unknownAt(call, 'boolean') : scalarAt(call, truth);
  };
}

export const condEq = inConditionsOnly((call) => {
  const [a, b] = argumentList(call, 'two values', 2)?.map((value) => call.evaluate(value)) ?? [];
  if (a?.kind !== 'scalar' || b?.kind !== 'scalar') return undefined;
  const hasBoolean = typeof a.value === 'boolean' || typeof b.value === 'boolean';
  return hasBoolean ? truthOf(a) === truthOf(b) : sameValue(a, b);
});

export const condNot = inConditionsOnly((call) => {
  const { argument } = call;
  const listed = argument.kind === 'list' && argument.items.length === 1 ? argument.items[0] : undefined;
  if (listed)
    call.scope.reporter.warning(
      'undocumented-form',
      argument,
      'cond_not takes its condition without a list.',
    );
  const truth = operand(call, listed ?? argument);
  return truth === undefined ? undefined : !truth;
});

/** `decisive` is the value that settles the result alone. */
function combination(decisive: boolean): BuiltIn {
  return inConditionsOnly((call) => {
    const truths = argumentList(call, 'a list of 2 to 10 conditions', 2, 10)?.map((item) =>
      operand(call, item),
    );
    if (truths?.includes(decisive)) return decisive;
    return !truths || truths.includes(undefined) ? undefined : !decisive;
  });
}

export const condOr = combination(true);
export const condAnd = combination(false);

export const condIf: BuiltIn = (call) => {
  const { scope } = call;
  const [condition, ...branches] = argumentList(call, '[condition, value if true, value if false]', 3) ?? [];
  if (!condition) return undefined;
  const isInline = scope.section !== 'conditions' && onlyPair(condition)?.name.startsWith('cond_');
  if (isInline) {
    scope.reporter.warning(
      'undocumented-form',
      condition,
      'AOS may refuse a condition written here. Declare it in conditions, and name it.',
    );
  }
  const truth = operand(call, condition, isInline ? { ...scope, section: 'conditions' } : scope);
  // The branch not taken is checked without the plan's values, and adds no dependency.
  const notTaken: Scope = { ...scope, bindings: undefined, uses: [] };
  const [ifTrue, ifFalse] = branches.map((branch, index) =>
    call.evaluate(branch, truth === (index === 1) ? notTaken : scope),
  ) as [Value, Value];
  if (truth === undefined) {
    return { ...unknownAt(call, undefined, holdsSecret([ifTrue, ifFalse])), alternatives: [ifTrue, ifFalse] };
  }
  const [taken, other] = truth ? [ifTrue, ifFalse] : [ifFalse, ifTrue];
  return { ...taken, alternatives: [...(taken.alternatives ?? []), other] };
};
