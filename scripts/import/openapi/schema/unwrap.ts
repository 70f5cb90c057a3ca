import { type Collection, formatType, type ItemType } from '../../../../src/catalog/field-type.ts';
import { MAX_DEPTH, refuseDepth } from '../../definitions/expansion.ts';
import type { Reading } from './reading.ts';
import { ANYTHING, firstPlace, type Schema, type Shape } from './shape.ts';

export interface Unwrapped {
  outer: Shape;
  /** What the innermost collection holds, or `outer` again. */
  inner: Shape;
  collections: Collection[];
  type: string;
}

function collectionOf({ types, properties, otherProperties, notes }: Shape): Collection | undefined {
  if (types.length !== 1) return undefined;
  if (types[0] === 'array') return notes.uniqueItems ? 'set' : 'list';
  return types[0] === 'object' && otherProperties && properties.size === 0 ? 'map' : undefined;
}

export function unwrap(schema: Schema, reading: Reading): Unwrapped {
  const outer = reading.shapes.of(schema);
  const collections: Collection[] = [];
  const seen = new Set<unknown>();
  let inner = outer;
  for (;;) {
    for (const address of inner.missing) reading.missing.add(address);
    const collection = collectionOf(inner);
    if (!collection) break;
    const item = collection === 'map' ? inner.otherProperties : inner.items;
    if (item && seen.has(firstPlace(item).value)) inner = ANYTHING;
    else {
      if (collections.push(collection) > MAX_DEPTH) refuseDepth(firstPlace(schema));
      seen.add(item && firstPlace(item).value);
      inner = item ? reading.shapes.of(item) : ANYTHING;
    }
  }
  const item = (inner.types.length === 1 ? inner.types[0] : 'any') as ItemType;
  return { outer, inner, collections, type: formatType({ collections, item }) };
}
