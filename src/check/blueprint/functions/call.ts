import type { Span } from '../../reporter.ts';
import { isScalarType } from '../scalar-types.ts';
import type { Scope } from '../scope.ts';
import { describe, type ScalarValue, typeOf, type Value } from '../value.ts';

/** One use of a built-in function. Its span is that of the whole call. */
export interface Call extends Span {
  name: string;
  key: Span;
  /** As written. */
  argument: Value;
  scope: Scope;
  evaluate(value: Value, scope?: Scope): Value;
}

/** Undefined when the call is faulty, which has then been reported. */
export type BuiltIn = (call: Call) => Value | undefined;

export function reportArgument(
  call: Call,
  value: Value,
  expected: string,
  found = describe(value),
): undefined {
  // AOS may convert an input, and a faulty call inside this one has been reported already.
  if (value.kind === 'unknown' && value.type === undefined) return undefined;
  const severity = value.kind === 'unknown' && value.fromInput ? 'warning' : 'error';
  const message = `${call.name} takes ${expected}, but was given ${found}.`;
  call.scope.reporter.report(severity, 'function-arguments', value, message, { found, expected });
  return undefined;
}

/** The arguments as written, if there are `min` to `max` of them. */
export function argumentList(call: Call, form: string, min: number, max = min): Value[] | undefined {
  const { argument } = call;
  if (argument.kind !== 'list') return reportArgument(call, argument, form);
  const { length } = argument.items;
  if (length >= min && length <= max) return argument.items;
  return reportArgument(call, argument, form, length === 1 ? '1 item' : `${length} items`);
}

/** The one name of `get_input` or `get_reference`, bare or in a list. */
export function nameArgument(call: Call, noun: string): ScalarValue | undefined {
  const { argument } = call;
  const [written, ...more] = argument.kind === 'list' ? argument.items : [argument];
  const name = written && call.evaluate(written);
  if (name?.kind !== 'scalar') return reportArgument(call, name ?? argument, `the name of ${noun}`);
  if (more.length === 0) return name;
  call.scope.reporter.warning(
    'undocumented-form',
    argument,
    `AOS documents ${call.name} with one name only.`,
  );
  return undefined;
}

/** Evaluates an argument that must be text, a number or a boolean. */
export function scalarArgument(call: Call, written: Value, expected: string): Value {
  const value = call.evaluate(written);
  if (!isScalarType(typeOf(value))) reportArgument(call, value, expected);
  return value;
}

export function reportPlace({ scope, key }: Call, message: string): undefined {
  scope.reporter.error('function-place', key, message);
  return undefined;
}

export function holdsSecret(values: readonly Value[]): boolean {
  return values.some((value) => value.secret);
}
