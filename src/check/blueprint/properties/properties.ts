import { type ParsedType, parseType } from '../../../catalog/field-type.ts';
import type { Field } from '../../../catalog/model/field.ts';
import { type FieldPlace, fieldPlace, type Place } from '../../fields/place.ts';
import {
  checkDeprecation,
  checkMissingFields,
  isMisspelt,
  reportReadOnly,
  reportUnknownField,
} from '../../fields/presence.ts';
import { checkItemCount } from '../../fields/values.ts';
import type { TextEdit } from '../../finding.ts';
import { MASKED, type PlanValue } from '../../plan.ts';
import type { Span } from '../../reporter.ts';
import { evaluate } from '../functions/evaluate.ts';
import type { Scope } from '../scope.ts';
import { isAbsent, optionalMap } from '../shape.ts';
import { childOf, childrenOf, type MapValue, type Pair, toPlanValue, type Value } from '../value.ts';
import { isDefault, listedAs, wantedType } from './field-types.ts';
import { insertInto, insertUnder, placeholder } from './insertion.ts';
import { checkUnknown, reportMismatch, resolveScalar } from './scalars.ts';

type Properties = Record<string, PlanValue>;
type Insertion = (name: string, text: string) => TextEdit | undefined;

/** A place, and whether the table that lists its field leaves lists unmarked. */
interface Slot extends FieldPlace {
  mayBeList: boolean;
}

function checkMissing(
  scope: Scope,
  place: Place,
  map: MapValue | undefined,
  span: Span,
  insert: Insertion,
): void {
  const isSet = (field: Field): boolean => !isAbsent(childOf(map, field.name));
  checkMissingFields(
    scope.reporter,
    place,
    isSet,
    span,
    () => 'property',
    (field) =>
      map && (map.pairs.has(field.name) || isMisspelt(field, place, map.pairs.keys()))
        ? undefined
        : insert(field.name, placeholder(field)),
  );
}

/** What the default of a whole object says of one of its fields. */
function defaultInside(place: Place | FieldPlace, name: string): unknown {
  const whole = 'field' in place ? place.field.default : undefined;
  return whole && typeof whole === 'object' && !Array.isArray(whole) ? whole[name] : undefined;
}

function resolveObject(scope: Scope, place: Place, map: MapValue, span: Span): Properties {
  const { reporter } = scope;
  checkMissing(scope, place, map, span, (name, text) => insertInto(reporter, map, [name], text));
  const resolvePair = ({ name, key, value }: Pair): PlanValue => {
    const field = place.fields?.find((candidate) => candidate.name === name);
    if (!field) {
      reportUnknownField(reporter, place, name, key, 'property');
      return toPlanValue(value);
    }
    const slot = { ...fieldPlace(place, field), mayBeList: place.owner.unmarkedLists === true };
    checkDeprecation(reporter, slot, field.deprecated, key);
    if (field.readOnly) reportReadOnly(reporter, slot, key);
    const resolved =
      isDefault(field.default, value) || isDefault(defaultInside(place, name), value)
        ? toPlanValue(value)
        : resolveValue(scope, slot, parseType(field.type), value, key);
    return slot.sensitive ? MASKED : resolved;
  };
  return Object.fromEntries([...map.pairs.values()].map((pair) => [pair.name, resolvePair(pair)]));
}

/** `key` is where a finding about the value as a whole goes. */
function resolveValue(scope: Scope, outer: Slot, type: ParsedType, value: Value, key: Span): PlanValue {
  const slot = {
    ...outer,
    inferred: outer.inferred || value.replaceable === true,
    sensitive: outer.sensitive || value.secret === true,
  };
  for (const alternative of value.alternatives ?? []) {
    if (!isDefault(slot.field.default, alternative))
      resolveValue(scope, outer, type, alternative, alternative);
  }
  const actualType = slot.mayBeList ? listedAs(value, type) : type;
  const wanted = wantedType(actualType);
  if (value.kind === 'unknown') checkUnknown(scope, slot, value, wanted);
  else if (value.kind === 'scalar') return resolveScalar(scope, slot, value, wanted);
  else if (value.kind === wanted) {
    const resolved = resolveCollection(scope, { ...slot, mayBeList: false }, actualType, value, key);
    if (!value.secret) return resolved;
  } else if (wanted && value.kind !== 'null') reportMismatch(scope, slot, value, wanted);
  return toPlanValue(value);
}

function resolveCollection(scope: Scope, slot: Slot, type: ParsedType, value: Value, key: Span): PlanValue {
  if (type.collections.length === 0) {
    return value.kind === 'map' && slot.fields ? resolveObject(scope, slot, value, key) : toPlanValue(value);
  }
  const inner = { ...type, collections: type.collections.slice(1) };
  const items = childrenOf(value);
  checkItemCount(scope.reporter, slot, items.length, key);
  const resolved = items.map((item) => resolveValue(scope, slot, inner, item, firstKey(item)));
  if (value.kind !== 'map') return resolved;
  return Object.fromEntries(
    [...value.pairs.keys()].map((name, index) => [name, resolved[index] as PlanValue]),
  );
}

function firstKey(value: Value): Span {
  return (value.kind === 'map' ? value.pairs.values().next().value?.key : undefined) ?? value;
}

/** Checks the properties of an element or policy against its type, and gives them as a plan shows them. */
export function resolveProperties(scope: Scope, declaration: Pair, place: Place | undefined): Properties {
  const { reporter } = scope;
  const body = declaration.value;
  if (body.kind !== 'map') return {};
  const pair = body.pairs.get('properties');
  const value = pair && evaluate(pair.value, scope);
  const map = optionalMap(reporter, value, '"properties"');
  if (map && place) return resolveObject(scope, place, map, declaration.key);
  if (map) return toPlanValue(map) as Properties;
  if (place && isAbsent(value)) {
    checkMissing(scope, place, undefined, declaration.key, (name, text) =>
      pair ? insertUnder(reporter, pair, name, text) : insertInto(reporter, body, ['properties', name], text),
    );
  }
  return {};
}
