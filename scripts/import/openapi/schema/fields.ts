import type { Field } from '../../../../src/catalog/model/field.ts';
import { withoutUndefined } from '../../../../src/catalog/without-undefined.ts';
import { bulkOf, MAX_DEPTH, refuseDepth } from '../../definitions/expansion.ts';
import { asJson, collectionLimits, unlessEmpty } from '../../definitions/limits.ts';
import { paragraphs, splitSentence } from '../../definitions/prose.ts';
import { WORDS } from '../words.ts';
import type { Reading } from './reading.ts';
import { firstPlace, type Schema, type Shape } from './shape.ts';
import { type Unwrapped, unwrap } from './unwrap.ts';

const NEVER_IN = { request: 'readOnly', response: 'writeOnly' } as const;

export function propertyFields(shape: Shape, reading: Reading): Field[] {
  const fields: Field[] = [];
  for (const [name, schema] of shape.properties) {
    if (reading.message && reading.shapes.of(schema).notes[NEVER_IN[reading.message]]) continue;
    const field = fieldOf(name, schema, reading, shape.onlyIn.get(name));
    // A structure serves requests too, where a read-only property is never needed.
    const required = shape.required.has(name) && !(field.readOnly && !reading.message);
    if (required || reading.message !== 'response') field.required = required;
    fields.push(field);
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
  const { language } = reading;
  const value = unwrap(schema, reading);
  const { outer, inner } = value;
  const rules = [...(onlyIn ? [WORDS[language].onlyIn(onlyIn)] : []), ...rulesOf(value, reading)];
  const { structure, fields } = membersOf(schema, inner, reading);
  const field: Field = withoutUndefined({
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
  reading.shapes.expansion.add(1 + bulkOf(field), firstPlace(schema));
  return field;
}
