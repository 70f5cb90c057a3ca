import { parseType } from '../../../catalog/field-type.ts';
import { isComplete } from '../../../catalog/lookup.ts';
import type { Field } from '../../../catalog/model/field.ts';
import { type FieldPlace, fieldPlace, listsEveryField, type Place } from '../../fields/place.ts';
import type { Value } from './value.ts';

export type Type =
  | { kind: 'any' | 'string' | 'number' | 'bool' }
  | { kind: 'list' | 'set' | 'map'; item: Type }
  | { kind: 'tuple'; items: Type[] }
  | ObjectType;

export interface ObjectType {
  kind: 'object';
  /** A function, because a catalog's structures are large and may be cyclic. */
  attributes(): ReadonlyMap<string, AttributeType>;
  /** It may have attributes that are not listed. */
  open?: boolean;
  /** What messages call it. */
  name?: string;
  place?: Place;
}

export interface AttributeType {
  type: Type;
  optional?: boolean;
  default?: Value;
  sensitive?: boolean;
}

export const ANY: Type = { kind: 'any' };
export const STRING: Type = { kind: 'string' };
export const NUMBER: Type = { kind: 'number' };
export const BOOL: Type = { kind: 'bool' };

export const PRIMITIVES: ReadonlyMap<string, Type> = new Map(
  [ANY, STRING, NUMBER, BOOL].map((type) => [type.kind, type]),
);

const CATALOG_TYPES = { any: ANY, string: STRING, integer: NUMBER, number: NUMBER, boolean: BOOL };

export function objectType(attributes: Iterable<[string, Type]>, name?: string): ObjectType {
  const byName = new Map([...attributes].map(([key, type]) => [key, { type }]));
  return { kind: 'object', attributes: () => byName, name };
}

export function fieldType(place: FieldPlace): Type {
  const { field } = place;
  const { collections, item } = parseType(field.type);
  // Terraform wants every attribute of a plain object. Blocks and nested types say which they want.
  const isOptional = (child: Field): boolean =>
    !listsEveryField(place) || (field.block === undefined ? child.required === false : !child.required);
  const inner =
    item === 'object'
      ? place.fields
        ? placeType(place, place.fields, isOptional, !listsEveryField(place))
        : ANY
      : CATALOG_TYPES[item];
  return collections.reduceRight<Type>((item, kind) => ({ kind, item }), inner);
}

/** What a reference to a resource or data source can read. */
export function entryType(place: Place): ObjectType {
  const { entry } = place;
  const open = !isComplete(entry, 'fields') || !isComplete(entry, 'outputs');
  return placeType(place, [...(entry.outputs ?? []), ...(entry.fields ?? [])], () => true, open);
}

function placeType(
  place: Place,
  fields: readonly Field[],
  isOptional: (field: Field) => boolean,
  open: boolean,
): ObjectType {
  let attributes: Map<string, AttributeType> | undefined;
  const attributeOf = (field: Field): [string, AttributeType] => [
    field.name,
    { type: fieldType(fieldPlace(place, field)), optional: isOptional(field), sensitive: field.sensitive },
  ];
  return { kind: 'object', place, open, attributes: () => (attributes ??= new Map(fields.map(attributeOf))) };
}

/** A phrase such as "a list of strings". */
export function describeType(type: Type): string {
  const noun = `${type.kind === 'object' ? 'an' : 'a'} ${type.kind}`;
  if (type.kind === 'any') return 'any value';
  return 'item' in type && type.item.kind !== 'any' ? `${noun} of ${type.item.kind}s` : noun;
}
