import { type ParsedType, parseType } from '../../../../src/catalog/field-type.ts';
import { isComplete, structureOf } from '../../../../src/catalog/lookup.ts';
import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import type { CatalogView } from '../../../../src/catalog/view.ts';
import { mustBeSet } from '../../../../src/check/fields/presence.ts';
import { fieldFacts, fieldParagraphs } from '../../assistants/field-markdown.ts';
import { blocks } from '../../assistants/markdown-syntax.ts';
import { definition, type JsonSchema, NOTHING, suggesting, unless, when } from './json-schema.ts';
import { scalarSchema } from './scalar-schema.ts';

export interface Scope {
  catalog: CatalogView;
  /** The entry or structure that lists the fields. */
  owner: Entry;
  /** False inside an inferred field, where the schema completes and describes, and never complains. */
  strict: boolean;
  /** Gives a reference to a structure's schema, which is made once. */
  structure(catalog: CatalogView, structure: Entry, strict: boolean): JsonSchema;
}

export function requiredNames(fields: readonly Field[] = []): string[] {
  return [...new Set(fields.filter((field) => mustBeSet(field) && !field.inferred).map(({ name }) => name))];
}

export function objectSchema(fields: readonly Field[] | undefined, scope: Scope): JsonSchema {
  const properties = Object.fromEntries(
    (fields ?? []).map((field) => [field.name, propertySchema(field, scope)]),
  );
  if (!scope.strict) return { properties };
  const closed = isComplete(scope.owner, 'fields');
  return { type: 'object', properties, required: requiredNames(fields), additionalProperties: !closed };
}

function literalSchema(field: Field, { collections, item }: ParsedType, scope: Scope): JsonSchema {
  const { catalog, strict } = scope;
  const [collection, ...inner] = collections;
  const { minItems, maxItems } = field.constraints ?? {};
  if (collection) {
    const member = valueSchema(field, { collections: inner, item }, scope);
    if (collection !== 'map') return { items: member, ...(strict && { type: 'array', minItems, maxItems }) };
    const limits = { type: 'object', minProperties: minItems, maxProperties: maxItems } as const;
    return { additionalProperties: member, ...(strict && limits) };
  }
  if (item !== 'object') return strict ? scalarSchema(item, field.constraints) : {};
  if (field.fields) return objectSchema(field.fields, scope);
  const structure = structureOf(catalog, field);
  if (structure?.fields) return scope.structure(catalog, structure, strict);
  return strict ? { type: 'object' } : {};
}

function suggestions(field: Field, { collections, item }: ParsedType): JsonSchema {
  if (collections.length > 0 || item === 'object') return {};
  const values = field.constraints?.values ?? field.advisory?.values;
  return { ...suggesting(item === 'boolean' ? [true, false] : values), allOf: [definition('functions')] };
}

/** A function, an empty value or the documented default may stand wherever a value may. */
function valueSchema(field: Field, type: ParsedType, scope: Scope, mayBeList = false): JsonSchema {
  const defaults =
    field.default === undefined ? [] : [...new Set([field.default, ...[field.default].flat()])];
  const accepted = [
    definition('call'),
    NOTHING,
    ...defaults.map((value) => ({ const: value }) as JsonSchema),
  ];
  const single = literalSchema(field, type, scope);
  if (!mayBeList) return { ...suggestions(field, type), ...unless(accepted, single) };
  const listOrSingle = {
    ...when({ type: 'array' }, { items: valueSchema(field, type, scope) }),
    else: single,
  };
  return { ...suggestions(field, type), ...unless(accepted, listOrSingle) };
}

/** It refuses nothing. It makes the editor open a list or a map after the key. */
function opening({ collections: [collection], item }: ParsedType): JsonSchema {
  if (collection === 'list' || collection === 'set') return { items: {} };
  return collection === 'map' || item === 'object' ? { properties: {} } : {};
}

function propertySchema(field: Field, outer: Scope): JsonSchema {
  const scope = { ...outer, strict: outer.strict && !field.inferred };
  const [language = 'en'] = scope.catalog.info.languages;
  const type = parseType(field.type);
  const mayBeList = scope.owner.unmarkedLists === true && (type.collections[0] ?? 'map') === 'map';
  return {
    markdownDescription: blocks(`*${fieldFacts(field, language)}*`, ...fieldParagraphs(field, language)),
    ...opening(type),
    ...valueSchema(field, type, scope, mayBeList),
  };
}
