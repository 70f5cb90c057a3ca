import { parseType } from '../field-type.ts';
import { childFields } from '../lookup.ts';
import type { Field } from '../model/field.ts';
import type { CatalogView } from '../view.ts';
import type { FieldDifference } from './breaking.ts';
import { fieldDifferences, outline } from './differences.ts';

type Fields = readonly Field[];

/** The old and the new list of fields at some path. A pair of structures is one pair, wherever it is used. */
export interface ShapePair {
  differences: FieldDifference[];
  children: { before: Field; after: Field; pair: ShapePair }[];
  parents: ShapePair[];
  /** It, or a pair anywhere inside it, has a difference. */
  changed: boolean;
}

const NO_FIELDS: Fields = [];

/** A request may have one name in its path and in its body. */
function byIdentity(fields: Fields): Map<string, Field> {
  return new Map(fields.map((field) => [`${field.in ?? ''}:${field.name}`, field]));
}

function holdsFields({ type }: Field): boolean {
  return ['object', 'any'].includes(parseType(type).item);
}

function markChanged(pair: ShapePair): void {
  const reached = [pair];
  for (const next of reached) {
    if (next.changed) continue;
    next.changed = true;
    for (const parent of next.parents) reached.push(parent);
  }
}

/** Gives a function that compares two lists of fields at every depth. No pair is compared twice, so cycles end. */
export function shapeComparer(
  oldCatalog: CatalogView,
  newCatalog: CatalogView,
): (before?: Fields, after?: Fields) => ShapePair {
  const pairs = new Map<Fields, Map<Fields, ShapePair>>();
  const waiting: [ShapePair, Fields, Fields][] = [];

  function pairOf(before = NO_FIELDS, after = NO_FIELDS): ShapePair {
    const withBefore = pairs.get(before) ?? new Map<Fields, ShapePair>();
    let pair = withBefore.get(after);
    if (!pair) {
      pair = { differences: [], children: [], parents: [], changed: false };
      pairs.set(before, withBefore.set(after, pair));
      waiting.push([pair, before, after]);
    }
    return pair;
  }

  function compareField(pair: ShapePair, before: Field, after: Field): void {
    for (const difference of fieldDifferences(before, after)) {
      pair.differences.push({ name: after.name, before, after, difference });
    }
    const [oldFields, newFields] = [childFields(oldCatalog, before), childFields(newCatalog, after)];
    // Where the new fields are unknown, nothing says that the old ones are gone.
    if (!newFields || !holdsFields(before)) return;
    const child = pairOf(oldFields, newFields);
    pair.children.push({ before, after, pair: child });
    child.parents.push(pair);
  }

  function compare(pair: ShapePair, oldFields: Fields, newFields: Fields): void {
    const unmatched = byIdentity(oldFields);
    for (const [identity, after] of byIdentity(newFields)) {
      const before = unmatched.get(identity);
      unmatched.delete(identity);
      if (before) compareField(pair, before, after);
      else
        pair.differences.push({
          name: after.name,
          after,
          difference: { what: 'added', after: outline(after) },
        });
    }
    for (const before of unmatched.values()) {
      pair.differences.push({
        name: before.name,
        before,
        difference: { what: 'removed', before: outline(before) },
      });
    }
    if (pair.differences.length > 0 || pair.children.some((child) => child.pair.changed)) markChanged(pair);
  }

  return (before, after) => {
    const root = pairOf(before, after);
    for (let next = waiting.pop(); next; next = waiting.pop()) compare(...next);
    return root;
  };
}
