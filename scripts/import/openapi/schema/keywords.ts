import type { Constraints } from '../../../../src/catalog/model/constraints.ts';
import { withoutUndefined } from '../../../../src/catalog/without-undefined.ts';
import { asCount, asNumber, isScalar, type Scalar } from '../../definitions/limits.ts';
import { withReadablePattern } from '../../definitions/pattern.ts';
import { at, isMapping, itemsOf, membersOf, type Place, textAt, textOf } from '../../definitions/place.ts';
import type { Words } from '../words.ts';
import { ANYTHING, type Notes, type Schema, type Shape } from './shape.ts';

type Keywords = Record<string, unknown>;

const JSON_TYPES = new Set<unknown>(['string', 'integer', 'number', 'boolean', 'object', 'array', 'null']);

/** What a schema says itself, leaving aside the schemas that it is composed of. */
export function ownShape(place: Place, words: Words): Shape {
  const keywords = place.value;
  if (!isMapping(keywords)) return ANYTHING;
  const types = typesOf(keywords);
  const properties = membersOf(at(place, 'properties')).filter(
    ([name, { value }]) => name && value !== false,
  );
  const step = bound(keywords.multipleOf);
  const { limits, rules } = withReadablePattern(limitsOf(place, keywords));
  return {
    ...ANYTHING,
    types: types.filter((type) => type !== 'null'),
    properties: properties.length ? new Map(properties) : ANYTHING.properties,
    required: Array.isArray(keywords.required) ? new Set(keywords.required.map(String)) : ANYTHING.required,
    items: isMapping(keywords.items) && !keywords.prefixItems ? at(place, 'items') : undefined,
    otherProperties: otherPropertiesOf(place, keywords),
    limits,
    notes: notesOf(place, keywords, types),
    rules: step === undefined ? rules : [...rules, words.multipleOf(step)],
  };
}

function typesOf(keywords: Keywords): string[] {
  if (keywords.type === null) return ['null'];
  if (keywords.type)
    return [keywords.type]
      .flat()
      .flatMap((type) => (JSON_TYPES.has(type) || type === null ? [String(type)] : []));
  if (keywords.properties || keywords.additionalProperties || keywords.patternProperties) return ['object'];
  if (keywords.items || keywords.prefixItems) return ['array'];
  const values = 'const' in keywords ? [keywords.const] : keywords.enum;
  return Array.isArray(values) ? [...new Set(values.map(typeOfValue))] : [];
}

function typeOfValue(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

function otherPropertiesOf(place: Place, keywords: Keywords): Schema | undefined {
  if (!keywords.additionalProperties && !keywords.patternProperties) return undefined;
  const parts = membersOf(at(place, 'patternProperties')).map(([, schema]) => schema);
  if (keywords.additionalProperties) parts.push(at(place, 'additionalProperties'));
  return parts.length > 1 ? { join: 'any', parts } : parts[0];
}

/** In a string's schema, an unquoted number stands for its own text. */
function literal(place: Place, keywords: Keywords): unknown {
  const isText = keywords.type === 'string' || String(keywords.type) === 'string,null';
  return isText ? (textOf(place) ?? place.value) : place.value;
}

function choicesOf(place: Place, keywords: Keywords): Scalar[] | undefined {
  const choices = at(place, 'const').value === undefined ? itemsOf(at(place, 'enum')) : [at(place, 'const')];
  const values = choices.map((choice) => literal(choice, keywords)).filter((value) => value !== null);
  return values.length > 0 && values.every(isScalar) ? values : undefined;
}

/** Some generators write a bound in quotes. */
const unquoted = (value: unknown): unknown =>
  typeof value === 'string' && /\d/.test(value) ? Number(value) : value;
const bound = (value: unknown): number | undefined => asNumber(unquoted(value));
const count = (value: unknown): number | undefined => asCount(unquoted(value));

/** OpenAPI 3.0 marks a bound as exclusive with `true`, and 3.1 gives the exclusive bound itself. */
function limitsOf(place: Place, keywords: Keywords): Constraints {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = keywords;
  const forbidsOnly = isMapping(keywords.not) && Object.keys(keywords.not).length === 1;
  return withoutUndefined({
    values: choicesOf(place, keywords),
    forbiddenValues: forbidsOnly ? choicesOf(at(place, 'not'), keywords) : undefined,
    min: exclusiveMinimum === true ? undefined : bound(minimum),
    max: exclusiveMaximum === true ? undefined : bound(maximum),
    exclusiveMin: bound(exclusiveMinimum === true ? minimum : exclusiveMinimum),
    exclusiveMax: bound(exclusiveMaximum === true ? maximum : exclusiveMaximum),
    minLength: count(keywords.minLength),
    maxLength: count(keywords.maxLength),
    pattern: textOf(at(place, 'pattern')),
    format: textAt(place, 'format'),
    minItems: count(keywords.minItems ?? keywords.minProperties),
    maxItems: count(keywords.maxItems ?? keywords.maxProperties),
  });
}

function notesOf(place: Place, keywords: Keywords, types: string[]): Notes {
  const flag = (name: string): true | undefined => keywords[name] === true || undefined;
  return withoutUndefined({
    title: textAt(place, 'title'),
    description: textAt(place, 'description'),
    default: literal(at(place, 'default'), keywords),
    nullable: types.includes('null') || flag('nullable'),
    deprecated: flag('deprecated'),
    readOnly: flag('readOnly'),
    writeOnly: flag('writeOnly'),
    uniqueItems: flag('uniqueItems'),
  });
}
