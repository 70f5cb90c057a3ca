// What completion draws from the catalog, in either dialect.
import { parseType } from '../../catalog/field-type.ts';
import type { Field } from '../../catalog/model/field.ts';
import { type FieldPlace, fieldPlace, type Place } from '../../check/fields/place.ts';
import { mustBeSet } from '../../check/fields/presence.ts';
import { fieldOf } from '../../design/slots.ts';
import type { Suggestion } from './engine.ts';

/** Text that a snippet writes as it is. */
export function literal(text: string): string {
  return text.replace(/[{}]/g, '\\$&');
}

export function named(labels: Iterable<string>, kind: Suggestion['kind']): Suggestion[] {
  return [...labels].map((label) => ({ label, kind }));
}

function mapKeysIn(field: Field): number {
  return parseType(field.type).collections.filter((collection) => collection === 'map').length;
}

/** Follows keys as a template writes them. `inMap` says that the next key is the user's own, and not a field. */
export function descend(
  start: Place,
  keys: readonly string[],
): { place: Place | FieldPlace; inMap: boolean } | undefined {
  let place = start;
  let mapKeys = 0;
  for (const key of keys) {
    if (mapKeys-- > 0) continue;
    const field = place.fields?.find(({ name }) => name === key);
    if (!field) return undefined;
    place = fieldPlace(place, field);
    mapKeys = mapKeysIn(field);
  }
  return { place, inMap: mapKeys > 0 };
}

/** The fields that can still be set in a place. */
export function fieldSuggestions(
  place: Place,
  taken: readonly string[],
  snippetOf: (field: Field) => string | undefined,
): Suggestion[] {
  return (place.fields ?? [])
    .filter((field) => !field.readOnly && (field.block || !taken.includes(field.name)))
    .map((field) => ({
      label: field.name,
      kind: 'property',
      snippet: snippetOf(field),
      detail: field.block ? undefined : field.type,
      required: mustBeSet(field),
      topic: fieldPlace(place, field),
    }));
}

export function outputSuggestions(place: Place): Suggestion[] {
  return (place.entry.outputs ?? []).map((field) => ({
    label: field.name,
    kind: 'property',
    detail: field.type,
    topic: { ...fieldPlace(place, field), output: true },
  }));
}

/** `write` gives a value's text in the template. */
export function valueSuggestions(
  place: Place | FieldPlace | undefined,
  write: (value: string | number | boolean) => string,
): Suggestion[] {
  const { constraints, advisory, type } = fieldOf(place) ?? {};
  const values =
    constraints?.values ?? advisory?.values ?? (parseType(type).item === 'boolean' ? [true, false] : []);
  return values.map((value) => {
    const label = String(value);
    return { label, kind: 'constant', snippet: write(value) === label ? undefined : literal(write(value)) };
  });
}
