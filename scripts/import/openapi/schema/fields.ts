import { type Collection, formatType, type ItemType } from '../../../../src/catalog/field-type.ts';
import { withoutUndefined } from '../../../../src/catalog/merge-fields.ts';
import type { Coverage } from '../../../../src/catalog/model/entry.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import type { Language } from '../../../../src/catalog/vocabulary.ts';
import { MAX_DEPTH, refuseDepth } from '../../definitions/expansion.ts';
import { asJson, collectionLimits, unlessEmpty } from '../../definitions/limits.ts';
import { code, paragraphs, splitSentence } from '../../definitions/prose.ts';
import type { References } from '../references.ts';
import { WORDS } from '../words.ts';
import { ANYTHING, firstPlace, type Schema, type Shape } from './shape.ts';
import type { Shapes } from './shapes.ts';

export interface Api {
  references: References;
  shapes: Shapes;
  language: Language;
}

/** The making of one entry. */
export interface Reading extends Api {
  missing: Set<string>;
  /** The schemas whose fields are being written out. */
  enclosing: Set<unknown>;
  /** A request has no read-only property, and a response no write-only one. */
  without?: 'readOnly' | 'writeOnly';
}

export function startReading(api: Api): Reading {
  return { ...api, missing: new Set(), enclosing: new Set() };
}

export function coverageOf({ missing, language }: Reading): Coverage | undefined {
  if (missing.size === 0) return undefined;
  return { fields: 'partial', note: paragraphs(language, WORDS[language].missing([...missing].map(code))) };
}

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

export function propertyFields(shape: Shape, reading: Reading): Field[] {
  const fields: Field[] = [];
  for (const [name, schema] of shape.properties) {
    if (reading.without && reading.shapes.of(schema).notes[reading.without]) continue;
    const field = fieldOf(name, schema, reading, shape.onlyIn.get(name));
    fields.push({ ...field, required: shape.required.has(name) && !(field.readOnly && !reading.without) });
  }
  return fields;
}

/** An object's fields: a link to its structure, or written out unless they would contain themselves. */
function membersOf(schema: Schema, inner: Shape, reading: Reading): Pick<Field, 'structure' | 'fields'> {
  if (inner.properties.size === 0) return {};
  const place = firstPlace(schema);
  if (inner.named || reading.enclosing.has(place.value)) {
    const named = inner.named ?? inner.base;
    return { structure: named && reading.shapes.names.nameOf(named) };
  }
  if (reading.enclosing.add(place.value).size > MAX_DEPTH) refuseDepth(place);
  const fields = propertyFields(inner, reading);
  reading.enclosing.delete(place.value);
  return { fields };
}

function typeNameOf({ outer, inner }: Unwrapped, { shapes }: Reading): string | undefined {
  if (inner.types.length > 1) return inner.types.join(' | ');
  const named = inner.properties.size === 0 && (outer === inner || inner.types.length > 0) && inner.named;
  return named ? shapes.names.nameOf(named) : undefined;
}

/** A structure's whole description is on its own page, so a field that has none takes only the first sentence. */
function descriptionOf({ named, notes, properties }: Shape, { shapes }: Reading): string | undefined {
  const isInherited =
    named && properties.size > 0 && shapes.of(named.schema).notes.description === notes.description;
  return isInherited ? splitSentence(notes.description)[0] : notes.description;
}

export function rulesOf({ outer, inner }: Unwrapped, { language }: Reading): string[] {
  const words = WORDS[language];
  return [
    ...new Set([...outer.rules, ...inner.rules]),
    ...(inner.otherProperties && inner.properties.size > 0 ? [words.otherKeys] : []),
    ...(outer.notes.nullable ? [words.nullable] : []),
    ...(outer.notes.writeOnly ? [words.writeOnly] : []),
  ];
}

export function fieldOf(name: string, schema: Schema, reading: Reading, onlyIn?: string[]): Field {
  reading.shapes.expansion.add(1, firstPlace(schema));
  const { language } = reading;
  const value = unwrap(schema, reading);
  const { outer, inner } = value;
  const rules = [...(onlyIn ? [WORDS[language].onlyIn(onlyIn)] : []), ...rulesOf(value, reading)];
  const { structure, fields } = membersOf(schema, inner, reading);
  return withoutUndefined({
    name,
    type: outer.missing.length > 0 && outer.types.length === 0 ? undefined : value.type,
    typeName: typeNameOf(value, reading),
    structure,
    default: asJson(outer.notes.default),
    readOnly: outer.notes.readOnly,
    sensitive: inner.limits.format === 'password' || undefined,
    deprecated: outer.notes.deprecated ? {} : undefined,
    description: paragraphs(
      language,
      descriptionOf(outer, reading) ?? (inner.named ? undefined : inner.notes.description),
    ),
    constraints: unlessEmpty(
      collectionLimits(value.collections.length > 0 ? outer.limits : {}, inner.limits),
    ),
    rule: paragraphs(language, rules.join(' ')),
    fields,
  });
}
