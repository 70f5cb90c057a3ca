// One tree holds both what a blueprint says and what its functions evaluate to.
import type { Scalar } from '../fields/constraints.ts';
import { KNOWN_AFTER_DEPLOYMENT, MASKED, type PlanValue } from '../plan.ts';
import type { Span } from '../reporter.ts';
import { quote } from '../wording.ts';

export type ValueType = 'string' | 'integer' | 'number' | 'boolean' | 'list' | 'map' | 'null';

interface Common extends Span {
  secret?: boolean;
  /** It came through an input, which AOS may convert to the type that is needed. */
  fromInput?: boolean;
  /** A default that the caller can replace, so a fault in it only warns. */
  replaceable?: boolean;
  /** What else it can be: the other branch of a `cond_if`, or an input's default. */
  alternatives?: Value[];
}

export interface ScalarValue extends Common {
  kind: 'scalar';
  value: Scalar;
  /** As written, so that a string field reads `1.10` and not `1.1`. */
  text: string;
  ambiguous?: boolean;
}

export interface ListValue extends Common {
  kind: 'list';
  items: Value[];
}

export interface Pair {
  name: string;
  key: Span;
  value: Value;
}

export interface MapValue extends Common {
  kind: 'map';
  pairs: Map<string, Pair>;
}

export interface UnknownValue extends Common {
  kind: 'unknown';
  type?: ValueType;
  /** The element whose id or name it is. */
  element?: string;
}

export type Value = ScalarValue | ListValue | MapValue | UnknownValue | (Common & { kind: 'null' });

export function scalarAt({ from, to }: Span, value: Scalar, secret?: boolean): ScalarValue {
  return { kind: 'scalar', from, to, value, text: String(value), secret };
}

export function unknownAt({ from, to }: Span, type?: ValueType, secret?: boolean): UnknownValue {
  return { kind: 'unknown', from, to, type, secret };
}

export function childOf(value: Value | undefined, name: string): Value | undefined {
  return value?.kind === 'map' ? value.pairs.get(name)?.value : undefined;
}

export function childrenOf(value: Value): Value[] {
  if (value.kind === 'map') return [...value.pairs.values()].map((pair) => pair.value);
  return value.kind === 'list' ? value.items : [];
}

export function withChildren(value: Value, change: (child: Value) => Value): Value {
  if (value.kind === 'list') return { ...value, items: value.items.map(change) };
  if (value.kind !== 'map') return value;
  const pairs = new Map<string, Pair>();
  for (const pair of value.pairs.values()) pairs.set(pair.name, { ...pair, value: change(pair.value) });
  return { ...value, pairs };
}

/** The pair of a map that has just one, as a function call does. */
export function onlyPair(value: Value): Pair | undefined {
  return value.kind === 'map' && value.pairs.size === 1 ? value.pairs.values().next().value : undefined;
}

export function textOf(value: Value | undefined): string | undefined {
  return value?.kind === 'scalar' ? value.text : undefined;
}

export function typeOf(value: Value): ValueType | undefined {
  if (value.kind === 'unknown') return value.type;
  if (value.kind !== 'scalar') return value.kind;
  return Number.isInteger(value.value) ? 'integer' : (typeof value.value as ValueType);
}

export const TYPE_PHRASES: Record<ValueType, string> = {
  string: 'a string',
  integer: 'an integer',
  number: 'a number',
  boolean: 'true or false',
  list: 'a list',
  map: 'a map',
  null: 'empty',
};

/** For a message. It never gives a secret away. */
export function describe(value: Value): string {
  if (value.kind !== 'scalar') return TYPE_PHRASES[typeOf(value) ?? 'string'];
  if (value.secret) return MASKED;
  return typeof value.value === 'string' ? quote(value.text) : value.text;
}

export function toPlanValue(value: Value): PlanValue {
  if (value.secret) return MASKED;
  switch (value.kind) {
    case 'scalar':
      return typeof value.value === 'number' && !(Math.abs(value.value) <= Number.MAX_SAFE_INTEGER)
        ? value.text
        : value.value;
    case 'list':
      return value.items.map(toPlanValue);
    case 'map':
      return Object.fromEntries([...value.pairs].map(([name, pair]) => [name, toPlanValue(pair.value)]));
    case 'unknown':
      return KNOWN_AFTER_DEPLOYMENT;
    case 'null':
      return null;
  }
}
