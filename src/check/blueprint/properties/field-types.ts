import type { ParsedType } from '../../../catalog/field-type.ts';
import { toPlanValue, typeOf, type Value, type ValueType } from '../value.ts';

/** Undefined when any value will do. */
export function wantedType({ collections: [collection], item }: ParsedType): ValueType | undefined {
  if (collection) return collection === 'map' ? 'map' : 'list';
  if (item === 'any') return undefined;
  return item === 'object' ? 'map' : item;
}

/** Where the source does not mark lists, a field may hold one item or a list of them, whichever it is given. */
export function listedAs(value: Value, type: ParsedType): ParsedType {
  const item = wantedType(type) === 'list' ? type.collections.slice(1) : type.collections;
  return { ...type, collections: typeOf(value) === 'list' ? ['list', ...item] : item };
}

/** A documented default passes even where it breaks its field's rules, as `unset` and `{}` do. */
export function isDefault(documented: unknown, value: Value): boolean {
  if (documented === undefined || value.alternatives) return false;
  // A number or boolean goes on, to be converted to the field's type.
  if (value.kind === 'scalar') return typeof documented === 'string' && value.value === documented;
  return typeof documented === 'object' && JSON.stringify(toPlanValue(value)) === JSON.stringify(documented);
}
