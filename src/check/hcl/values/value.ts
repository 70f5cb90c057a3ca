import { KNOWN_AFTER_DEPLOYMENT, MASKED, type PlanValue } from '../../plan.ts';
import { ANY, describeType, type Type } from './type.ts';

export type Primitive = string | number | boolean;

/** An array is a list or a tuple, and a Map is a map or an object. */
export type Value = Primitive | null | Value[] | Set<Value> | Map<string, Value> | Unknown;

export interface UnknownTraits {
  /** Terraform knows the type before it plans, so a misuse is an error and not a warning. */
  firm?: boolean;
  /** A secret is held as an unknown value, so nothing that is made from it can show it. */
  sensitive?: boolean;
  /** The arguments of a planned resource. */
  known?: ReadonlyMap<string, Value>;
}

export class Unknown {
  readonly type: Type;
  readonly traits: UnknownTraits;

  constructor(type: Type, traits: UnknownTraits = {}) {
    this.type = type;
    this.traits = traits;
  }
}

export const ANYTHING = new Unknown(ANY);
export const SECRET = new Unknown(ANY, { sensitive: true });

export function isPrimitive(value: Value | undefined): value is Primitive {
  return value !== undefined && typeof value !== 'object';
}

export function isSet(value: Value): boolean {
  return value instanceof Set || (value instanceof Unknown && value.type.kind === 'set');
}

export interface Measure {
  /** Items and characters, with a shared part counted each time it appears. */
  size: number;
  depth: number;
  unknown: boolean;
  sensitive: boolean;
}

const measures = new WeakMap<object, Measure>();

export function measure(value: Value): Measure {
  if (value === null || typeof value !== 'object' || value instanceof Unknown) {
    const unknown = value instanceof Unknown;
    const size = typeof value === 'string' ? value.length + 1 : 1;
    return { size, depth: 0, unknown, sensitive: unknown && value.traits.sensitive === true };
  }
  let total = measures.get(value);
  if (total) return total;
  total = { size: 1, depth: 1, unknown: false, sensitive: false };
  for (const [key, item] of value.entries()) {
    const { size, depth, unknown, sensitive } = measure(item);
    total.size += size + (typeof key === 'string' ? key.length : 0);
    total.depth = Math.max(total.depth, depth + 1);
    total.unknown ||= unknown;
    total.sensitive ||= sensitive;
  }
  measures.set(value, total);
  return total;
}

export function isFirm(value: Value): boolean {
  return !(value instanceof Unknown) || (value.traits.firm === true && value.type.kind !== 'any');
}

/** The result of working on values of which some are unknown. */
export function unknownFrom(sources: readonly Value[], type: Type = ANY): Unknown {
  return new Unknown(type, {
    firm: sources.every(isFirm),
    sensitive: sources.some((source) => measure(source).sensitive),
  });
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Keys and items, in the order in which Terraform visits them. */
export function entriesOf(value: Value): [Value, Value][] | undefined {
  if (value instanceof Map) return [...value].sort(([a], [b]) => compareText(a, b));
  return Array.isArray(value) || value instanceof Set ? [...value.entries()] : undefined;
}

/** JSON with sorted keys, so equal values give equal text. A plain object would put keys such as "9" first. */
export function fingerprint(value: Value): string {
  if (Array.isArray(value) || value instanceof Set) return `[${[...value].map(fingerprint)}]`;
  const members = entriesOf(value)?.map(([key, item]) => `${JSON.stringify(key)}:${fingerprint(item)}`);
  return members ? `{${members}}` : JSON.stringify(toPlanValue(value));
}

export function distinct(items: readonly Value[]): Value[] {
  return [...new Map(items.map((item) => [fingerprint(item), item])).values()];
}

/** A set is unknown while an item is, because that item may equal another. */
export function setOf(items: Value[]): Value {
  if (measure(items).unknown) return unknownFrom([ANYTHING, items], { kind: 'set', item: ANY });
  const compare = (a: Value, b: Value): number =>
    typeof a === 'number' && typeof b === 'number'
      ? a - b
      : isPrimitive(a)
        ? compareText(String(a), String(b))
        : 0;
  return new Set(distinct(items).sort(compare));
}

export function toPlanValue(value: Value): PlanValue {
  if (value instanceof Unknown) return value.traits.sensitive ? MASKED : KNOWN_AFTER_DEPLOYMENT;
  if (value === null || typeof value !== 'object') return value;
  if (!(value instanceof Map)) return [...value].map(toPlanValue);
  return Object.fromEntries((entriesOf(value) ?? []).map(([key, item]) => [key, toPlanValue(item)]));
}

export function describeValue(value: Value): string {
  if (value instanceof Unknown) return describeType(value.type);
  if (value === null) return 'null';
  if (value instanceof Map) return 'an object';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a set';
  return typeof value === 'boolean' ? 'a bool' : `a ${typeof value}`;
}

/** Values of different families never convert to one type. */
export function familyOf(value: Value): 'scalar' | 'sequence' | 'mapping' | undefined {
  if (value === null) return undefined;
  if (!(value instanceof Unknown))
    return value instanceof Map ? 'mapping' : typeof value === 'object' ? 'sequence' : 'scalar';
  const { kind } = value.type;
  if (kind === 'any') return undefined;
  if (kind === 'map' || kind === 'object') return 'mapping';
  return kind === 'list' || kind === 'set' || kind === 'tuple' ? 'sequence' : 'scalar';
}
