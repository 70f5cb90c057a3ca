import { formatType, parseType } from '../catalog/field-type.ts';
import type { Field } from '../catalog/model/field.ts';
import { type FieldPlace, fieldPlace, type Place } from '../check/fields/place.ts';
import type { Path } from './content.ts';

/** What the catalog says of the value at one path: an entry's properties, a field, or an item of a field. */
export type Slot = Place | FieldPlace;

export function fieldOf(slot: Slot | undefined): Field | undefined {
  return slot && 'field' in slot ? slot.field : undefined;
}

export function shapeOf(slot: Slot | undefined): 'list' | 'map' | 'object' | 'scalar' {
  const field = fieldOf(slot);
  if (!field) return slot ? 'object' : 'scalar';
  const { collections, item } = parseType(field.type);
  if (collections[0]) return collections[0] === 'map' ? 'map' : 'list';
  return item === 'object' || slot?.fields ? 'object' : 'scalar';
}

export function slotInside(slot: Slot | undefined, step: string | number): Slot | undefined {
  if (!slot) return undefined;
  const field = fieldOf(slot);
  const { collections, item } = parseType(field?.type);
  if (field && collections.length > 0) {
    const type = formatType({ collections: collections.slice(1), item });
    return { ...slot, field: { ...field, type, default: undefined, required: false } };
  }
  // Some sources do not mark their lists.
  if (typeof step === 'number') return slot;
  const inner = slot.fields?.find(({ name }) => name === step);
  return inner && fieldPlace(slot, inner);
}

export function slotAt(place: Place | undefined, path: Path): Slot | undefined {
  return path.reduce<Slot | undefined>(slotInside, place);
}
