import type { Field } from '../../../../src/catalog/model/field.ts';
import { inside, type Place, refuse } from './place.ts';

const PRIMITIVES = new Map<unknown, string>([
  ['string', 'string'],
  ['number', 'number'],
  ['bool', 'boolean'],
  ['dynamic', 'any'],
]);

/** A field of one of Terraform's value types, such as `["list", ["object", {"port": "number"}]]`. */
export function fieldOfType(name: string, valueType: unknown, place: Place): Field {
  const primitive = PRIMITIVES.get(valueType);
  if (primitive) return { name, type: primitive };

  const [kind, inner]: unknown[] = Array.isArray(valueType) ? valueType : [];
  if (kind === 'list' || kind === 'set' || kind === 'map') {
    const item = fieldOfType(name, inner, inside(place, kind));
    item.type = `${kind}(${item.type})`;
    return item;
  }
  if (kind === 'tuple') return { name, type: 'list(any)' };
  if (kind === 'object' && typeof inner === 'object' && inner !== null) {
    const fields = Object.entries(inner)
      .filter(([key]) => key !== '')
      .map(([key, type]) => fieldOfType(key, type, inside(place, key)));
    return { name, type: 'object', fields };
  }
  const found = typeof (kind ?? valueType) === 'string' ? `"${kind ?? valueType}"` : 'this';
  return refuse(place, `Expected a Terraform type, such as "string" or ["list", "number"], not ${found}.`);
}
