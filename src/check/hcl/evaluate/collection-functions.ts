import { compareText, isPrimitive, setOf, Unknown, type Value } from '../values/value.ts';

/** Undefined leaves the result unknown, which is also the answer to arguments that Terraform would refuse. */
export type Implementation = (...args: never[]) => Value | undefined;

const listOf = (value: Value): Value[] | undefined =>
  Array.isArray(value) || value instanceof Set ? [...value] : undefined;
const keysOf = (map: Map<string, Value>): string[] => [...map.keys()].sort(compareText);

/** Terraform counts what a reader sees as one character, so text that may join several is left unknown. */
export function charactersOf(text: string): string[] | undefined {
  return /[\p{M}\p{Cf}\p{So}\p{Sk}\r]/u.test(text.replace(/[`^]/g, '')) ? undefined : [...text];
}

function flatten(value: Value): Value[] {
  return listOf(value)?.flatMap(flatten) ?? [value];
}

/** Terraform makes strings of all the scalars of a collection that has one string. */
export function unified(items: Value[]): Value[] {
  return items.some((item) => typeof item === 'string')
    ? items.map((item) => (isPrimitive(item) ? String(item) : item))
    : items;
}

/** An unknown argument may be null, and has a say in the type of a collection. */
function coalesce(...values: Value[]): Value | undefined {
  const first = unified(values).find((value) => value !== null && value !== '');
  return isPrimitive(first) || !values.some((value) => value instanceof Unknown) ? first : undefined;
}

function mayBeCollection(value: Value): boolean {
  return value instanceof Unknown && !['string', 'number', 'bool', 'object'].includes(value.type.kind);
}

/** These only rearrange items, so the items may be unknown. */
export const COLLECTION_FUNCTIONS: ReadonlyMap<string, Implementation> = new Map(
  Object.entries<Implementation>({
    coalesce,
    coalescelist: (...lists: Value[]) => lists.find((list) => listOf(list)?.length),
    concat: (...lists: Value[]) => (lists.every(Array.isArray) ? lists.flat() : undefined),
    element: (list: Value, index: number) => (Array.isArray(list) ? list.at(index % list.length) : undefined),
    flatten: (list: Value) =>
      listOf(list) && !flatten(list).some(mayBeCollection) ? flatten(list) : undefined,
    keys: (map: Value) => (map instanceof Map ? keysOf(map) : undefined),
    length: (value: Value) => {
      if (typeof value === 'string') return charactersOf(value)?.length;
      return Array.isArray(value)
        ? value.length
        : value instanceof Map || value instanceof Set
          ? value.size
          : undefined;
    },
    lookup: (map: Value, key: Value, fallback?: Value) => {
      if (!(map instanceof Map) || typeof key !== 'string') return undefined;
      return map.has(key) ? map.get(key) : fallback;
    },
    merge: (...maps: Value[]) => {
      const given = maps.filter((map) => map !== null);
      return given.every((map) => map instanceof Map) ? new Map(given.flatMap((map) => [...map])) : undefined;
    },
    nonsensitive: (value: Value) => value,
    one: (list: Value) => {
      const items = listOf(list);
      return items && items.length < 2 ? (items[0] ?? null) : undefined;
    },
    reverse: (list: Value) => listOf(list)?.reverse(),
    slice: (list: Value, from: number, to: number) =>
      Array.isArray(list) && from >= 0 && from <= to && to <= list.length ? list.slice(from, to) : undefined,
    tolist: (list: Value) => (listOf(list) ? unified(listOf(list) as Value[]) : undefined),
    tomap: (map: Value) => {
      if (!(map instanceof Map)) return undefined;
      const values = unified([...map.values()]);
      return new Map([...map.keys()].map((key, index) => [key, values[index] as Value]));
    },
    toset: (list: Value) => (listOf(list) ? setOf(unified(listOf(list) as Value[])) : undefined),
    values: (map: Value) =>
      map instanceof Map ? keysOf(map).map((key) => map.get(key) as Value) : undefined,
    zipmap: (keys: Value[] | null, values: Value) =>
      Array.isArray(values) && keys?.length === values.length && keys.every((key) => typeof key === 'string')
        ? new Map(keys.map((key, index) => [key, values[index] as Value]))
        : undefined,
  }),
);
