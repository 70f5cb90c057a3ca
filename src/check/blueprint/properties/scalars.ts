import { withoutAosPrefix } from '../../../catalog/lookup.ts';
import { type FieldPlace, placeName, referenceTo, severityAt } from '../../fields/place.ts';
import { checkScalar, reportWrongType } from '../../fields/values.ts';
import { MASKED, type PlanValue } from '../../plan.ts';
import { quote } from '../../wording.ts';
import { mistakenCall, reportUnknownFunction } from '../functions/evaluate.ts';
import { convertScalar, fits, isScalarType } from '../scalar-types.ts';
import type { Scope } from '../scope.ts';
import {
  describe,
  type ScalarValue,
  TYPE_PHRASES,
  toPlanValue,
  typeOf,
  type UnknownValue,
  type Value,
  type ValueType,
} from '../value.ts';

export function reportMismatch(
  { reporter }: Scope,
  place: FieldPlace,
  value: Value,
  wanted: ValueType,
): void {
  const mistaken = mistakenCall(value);
  if (mistaken) {
    reportUnknownFunction(reporter, mistaken, 'error');
    return;
  }
  // AOS does not say how it treats an input whose type is not the property's.
  const mayConvert = value.fromInput && !(value.kind === 'scalar' && isScalarType(wanted));
  const found = place.sensitive && value.kind === 'scalar' ? MASKED : describe(value);
  reportWrongType(
    reporter,
    place,
    value,
    TYPE_PHRASES[wanted],
    found,
    mayConvert ? 'warning' : severityAt(place),
  );
}

/** Checks what is known of a value before deployment: its type, and the element that it names. */
export function checkUnknown(
  scope: Scope,
  place: FieldPlace,
  value: UnknownValue,
  wanted: ValueType | undefined,
): void {
  if (value.type && wanted && !fits(value.type, wanted)) {
    const mayConvert = isScalarType(value.type) && isScalarType(wanted);
    reportMismatch(scope, mayConvert ? { ...place, inferred: true } : place, value, wanted);
  }
  const expected = place.field.references;
  const found = value.element === undefined ? undefined : scope.types.get(value.element)?.entry.name;
  if (expected === undefined || found === undefined || found === withoutAosPrefix(expected)) return;
  const message = `${placeName(place)} should refer to a ${expected}, but ${quote(value.element)} is a ${found}.`;
  scope.reporter.warning('reference-type', value, message, {
    found,
    expected,
    reference: referenceTo(place),
  });
}

export function resolveScalar(
  scope: Scope,
  place: FieldPlace,
  value: ScalarValue,
  wanted: ValueType | undefined,
): PlanValue {
  const converted = wanted ? convertScalar(value, wanted) : value.value;
  // An ambiguous scalar has its own warning, and AOS may read it as the type that is wanted.
  const hasTwoReadings =
    value.ambiguous && wanted !== 'string' && /^[-+\d]/.test(value.text) === (wanted !== 'boolean');
  if (wanted && converted === undefined && !hasTwoReadings) reportMismatch(scope, place, value, wanted);
  if (converted === undefined || hasTwoReadings) return converted ?? toPlanValue(value);
  if (wanted && !fits(typeOf(value) as ValueType, wanted) && !value.fromInput) {
    reportMismatch(scope, { ...place, inferred: true }, value, wanted);
  }
  checkScalar(scope.reporter, place, converted, value);
  return toPlanValue({ ...value, value: converted });
}
