import type { Deprecation, Field } from '../../catalog/model/field.ts';
import { nearMatches } from '../../catalog/near-match.ts';
import type { TextEdit } from '../finding.ts';
import type { Reporter, Span } from '../reporter.ts';
import { findNearMatch, reportUnknownName } from '../unknown-name.ts';
import { quote, quoteChoices } from '../wording.ts';
import { listsEveryField, type Place, pathInside, placeName, referenceTo, severityAt } from './place.ts';

/** `noun` is the language's word: property, argument or block. */
export function reportUnknownField(
  reporter: Reporter,
  parent: Place,
  name: string,
  span: Span,
  noun: string,
): void {
  const candidates = (parent.fields ?? []).filter((field) => !field.readOnly).map((field) => field.name);
  const nearMatch = findNearMatch(reporter, name, candidates);
  const complete = listsEveryField(parent);
  const message = complete
    ? `${placeName(parent)} has no ${noun} ${quote(name)}.`
    : `The reference for ${placeName(parent)} is incomplete, and lists no ${noun} ${quote(name)}.`;
  reportUnknownName(reporter, {
    rule: 'unknown-field',
    severity: complete ? severityAt(parent) : 'warning',
    name,
    span,
    candidates: [],
    meant: nearMatch,
    message,
    expected: nearMatch ?? quoteChoices(candidates),
    reference: referenceTo(parent, nearMatch === undefined ? parent.path : pathInside(parent, nearMatch)),
  });
}

export function mustBeSet(field: Field): boolean {
  return field.required === true && field.default === undefined && !field.readOnly;
}

/** Whether one of the unknown names that are written is the field's, misspelt. Its fix then sets the field. */
export function isMisspelt(field: Field, parent: Place, written: Iterable<string>): boolean {
  const unknown = [...written].filter((name) => !parent.fields?.some((other) => other.name === name));
  return unknown.some((name) => nearMatches(name, [field.name]).length > 0);
}

/** Reports each required field of `parent` that is not set. `insertion` gives the edit that adds one. */
export function checkMissingFields(
  reporter: Reporter,
  parent: Place,
  isSet: (field: Field) => boolean,
  span: Span,
  noun: (field: Field) => string,
  insertion?: (field: Field) => TextEdit | undefined,
): void {
  for (const field of parent.fields ?? []) {
    if (!mustBeSet(field) || isSet(field)) continue;
    const edit = insertion?.(field);
    const message = `${placeName(parent)} needs the ${noun(field)} ${quote(field.name)}.`;
    reporter.report(field.inferred ? 'warning' : severityAt(parent), 'missing-field', span, message, {
      expected: field.name,
      reference: referenceTo(parent, pathInside(parent, field.name)),
      fix: edit && { title: `Add ${quote(field.name)}`, edits: [edit] },
    });
  }
}

export function reportReadOnly(reporter: Reporter, place: Place, span: Span): void {
  const message = `${placeName(place)} is read-only, so it cannot be set.`;
  reporter.report(severityAt(place), 'read-only-field', span, message, { reference: referenceTo(place) });
}

/** Takes the `deprecated` of the entry or field at `place`, and does nothing if there is none. */
export function checkDeprecation(
  reporter: Reporter,
  place: Place,
  deprecation: Deprecation | undefined,
  span: Span,
): void {
  if (!deprecation) return;
  const instead = deprecation.use?.length ? quoteChoices(deprecation.use) : undefined;
  const message = `${placeName(place)} is deprecated.${instead ? ` Use ${instead}.` : ''}`;
  reporter.warning('deprecated', span, message, { expected: instead, reference: referenceTo(place) });
}
