import type { Constraints } from '../../catalog/model/constraints.ts';
import { MASKED } from '../plan.ts';
import type { Reporter, Severity, Span } from '../reporter.ts';
import { reportUnknownName } from '../unknown-name.ts';
import { quote } from '../wording.ts';
import { brokenBounds, type Scalar, sameScalar, violations } from './constraints.ts';
import { type FieldPlace, placeName, referenceTo, severityAt } from './place.ts';

function limitsAt(place: FieldPlace): [Constraints, Severity][] {
  const { constraints, advisory } = place.field;
  const limits: [Constraints, Severity][] = [];
  if (constraints) limits.push([constraints, severityAt(place)]);
  if (advisory) limits.push([advisory, 'warning']);
  return limits;
}

function mustOrShould(severity: Severity): string {
  return severity === 'error' ? 'must' : 'should';
}

/** Checks a known scalar, or one item of a collection, against its field's limits. The first broken one is reported. */
export function checkScalar(reporter: Reporter, place: FieldPlace, value: Scalar, span: Span): void {
  for (const [constraints, severity] of limitsAt(place)) {
    const [violation] = violations(value, constraints);
    if (!violation) continue;
    if ([place.field.default].flat().some((item) => sameScalar(item, value))) return;
    const { rule, expected, choices = [] } = violation;
    const shown = place.sensitive ? MASKED : quote(value);
    reportUnknownName(reporter, {
      rule,
      severity,
      name: place.sensitive ? MASKED : String(value),
      span,
      candidates: place.sensitive || typeof value !== 'string' ? [] : choices.map(String),
      message: `${placeName(place)} ${mustOrShould(severity)} be ${expected}, but is ${shown}.`,
      expected,
      reference: referenceTo(place),
    });
    return;
  }
}

/** Checks the number of items or blocks against `minItems` and `maxItems`. */
export function checkItemCount(
  reporter: Reporter,
  place: FieldPlace,
  count: number,
  span: Span,
  noun = 'items',
): void {
  for (const [{ minItems, maxItems }, severity] of limitsAt(place)) {
    const expected = brokenBounds(count, minItems, maxItems);
    if (!expected) continue;
    const message = `The number of ${noun} of ${placeName(place)} ${mustOrShould(severity)} be ${expected}, but is ${count}.`;
    reporter.report(severity, 'item-count', span, message, {
      found: String(count),
      expected,
      reference: referenceTo(place),
    });
    return;
  }
}

/** `expected` and `found` are phrases, such as "a list" and "a string". */
export function reportWrongType(
  reporter: Reporter,
  place: FieldPlace,
  span: Span,
  expected: string,
  found: string,
  severity = severityAt(place),
): void {
  const message = `${placeName(place)} ${mustOrShould(severity)} be ${expected}, but is ${found}.`;
  reporter.report(severity, 'value-type', span, message, { found, expected, reference: referenceTo(place) });
}
