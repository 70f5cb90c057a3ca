import type { Collection, ItemType } from '../../../src/catalog/field-type.ts';
import { MAX_DEPTH, refuseDepth } from '../definitions/expansion.ts';
import { at, isMapping, itemsOf, membersOf, type Place, textOf } from '../definitions/place.ts';
import type { ToscaType } from './library.ts';
import { asBoolean, inheritedMembers, type Reading, type Refinements, refined } from './members.ts';

/** One level of a value's type. A list or map leads on to the type of its entries. */
export interface ValueType {
  /** Undefined when the type has no definition. */
  base?: ItemType | Collection;
  typeName?: string;
  dataType?: ToscaType;
  entry?: ValueType;
  /** The definitions whose constraints apply. */
  definitions: Refinements;
}

const PLAIN = new Map<string, ItemType | Collection>([
  ['string', 'string'],
  ['integer', 'integer'],
  ['float', 'number'],
  ['boolean', 'boolean'],
  ['list', 'list'],
  ['map', 'map'],
  ['any', 'any'],
]);

function primitive(name: string): Omit<ValueType, 'definitions'> | undefined {
  const base = PLAIN.get(name.toLowerCase());
  if (base) return { base };
  if (/^(?:version|timestamp|scalar-unit\.\w+)$/.test(name)) return { base: 'string', typeName: name };
  // A range's upper end may be the word UNBOUNDED.
  if (name === 'range' || name === 'null') return { base: 'any', typeName: name };
  return undefined;
}

export function isPrimitive(reference: Place): boolean {
  return primitive(String(reference.value).trim()) !== undefined;
}

/** A data type is an object, unless it derives from a primitive type. */
export function typeOfDataType(dataType: ToscaType, reading: Reading): ValueType {
  const { types, beyond } = reading.library.lineage(dataType);
  const definitions = types.map(({ place }) => place);
  const parent = beyond ?? refined(definitions, 'type');
  const base = parent && primitive(String(parent.value).trim())?.base;
  return base
    ? { base, typeName: dataType.name, definitions }
    : { base: 'object', dataType, definitions: [] };
}

function namedType(reference: Place | undefined, reading: Reading): ValueType {
  if (!reference) return { definitions: [] };
  const name = textOf(reference)?.trim();
  const known = primitive(name ?? '');
  // Some libraries write `String`, and others define a `List` of their own.
  const dataType =
    known && name === name?.toLowerCase() ? undefined : reading.library.find('data', reference);
  if (dataType) return typeOfDataType(dataType, reading);
  if (known) return { ...known, definitions: [] };
  if (name) reading.missing.push(reference);
  return { typeName: name, definitions: [] };
}

export function withEntries(type: ValueType, reading: Reading, enclosing: unknown[] = []): ValueType {
  if (type.base !== 'list' && type.base !== 'map') return type;
  const schemas = type.definitions.map((place) => at(place, 'entry_schema')).filter(({ value }) => value);
  const last = schemas.at(-1);
  // A list type can have itself as the type of its entries.
  if (!last || enclosing.includes(last.parent?.value)) return type;
  if (enclosing.length > MAX_DEPTH) refuseDepth(last);
  return { ...type, entry: valueType(schemas, reading, [...enclosing, last.parent?.value]) };
}

export function valueType(refinements: Refinements, reading: Reading, enclosing?: unknown[]): ValueType {
  const type = namedType(refined(refinements, 'type', true), reading);
  return withEntries({ ...type, definitions: [...type.definitions, ...refinements] }, reading, enclosing);
}

/** A value read as its type says: the version `1.10` stays text, and the boolean `no` is false. */
export function literal(place: Place, type: ValueType | undefined, reading: Reading): unknown {
  const { value } = place;
  if (type?.base === 'string') return textOf(place) ?? value;
  if (type?.base === 'boolean') return asBoolean(value) ?? value;
  if (Array.isArray(value)) return itemsOf(place).map((item) => literal(item, type?.entry, reading));
  if (!isMapping(value)) return value;
  const properties =
    type?.dataType && inheritedMembers(reading.library.lineage(type.dataType).types, 'properties', reading);
  const quietly = { ...reading, missing: [] };
  return Object.fromEntries(
    membersOf(place).map(([key, member]) => {
      const definitions = properties?.get(key)?.filter((definition) => isMapping(definition.value));
      return [key, literal(member, definitions ? valueType(definitions, quietly) : type?.entry, reading)];
    }),
  );
}
