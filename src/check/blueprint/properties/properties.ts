import { type ParsedType, parseType } from '../../../catalog/field-type.ts';
import type { Field } from '../../../catalog/model/field.ts';
import { type FieldPlace, fieldPlace, type Place } from '../../fields/place.ts';
import {
  checkDeprecation,
  checkMissingFields,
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
import {
  childOf,
  type MapValue,
  type Pair,
  toPlanValue,
  typeOf,
  type Value,
  type ValueType,
} from '../value.ts';
import { insertInto, insertUnder, placeholder } from './insertion.ts';
import { checkUnknown, reportMismatch, resolveScalar } from './scalars.ts';

type Properties = Record<string, PlanValue>;
type Insertion = (name: string, text: string) => TextEdit | undefined;

/** A place, and whether the table that lists its field leaves lists unmarked. */
interface Slot extends FieldPlace {
  mayBeList: boolean;
}

function wantedType({ collections: [collection], item }: ParsedType): ValueType | undefined {
  if (collection) return collection === 'map' ? 'map' : 'list';
  if (item === 'any') return undefined;
  return item === 'object' ? 'map' : item;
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
    (field) => (map?.pairs.has(field.name) ? undefined : insert(field.name, placeholder(field))),
  );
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
    const resolved = isDefault(field, value)
      ? toPlanValue(value)
      : resolveValue(scope, slot, parseType(field.type), value, key);
    return slot.sensitive ? MASKED : resolved;
  };
  return Object.fromEntries([...map.pairs.values()].map((pair) => [pair.name, resolvePair(pair)]));
}

/** A documented default passes even where it breaks its field's type, as `{}` does for a structure with required fields. */
function isDefault(field: Field, value: Value): boolean {
  if (field.default === undefined || value.alternatives) return false;
  // A number or boolean goes on, to be converted to the field's type.
  if (value.kind === 'scalar') return value.value === field.default && typeof value.value === 'string';
  return (
    typeof field.default === 'object' && JSON.stringify(toPlanValue(value)) === JSON.stringify(field.default)
  );
}

/** `key` is where a finding about the value as a whole goes. */
function resolveValue(scope: Scope, outer: Slot, type: ParsedType, value: Value, key: Span): PlanValue {
  const slot = {
    ...outer,
    inferred: outer.inferred || value.replaceable === true,
    sensitive: outer.sensitive || value.secret === true,
  };
  for (const alternative of value.alternatives ?? []) {
    if (!isDefault(slot.field, alternative)) resolveValue(scope, outer, type, alternative, alternative);
  }
  const isUnmarkedList = slot.mayBeList && typeOf(value) === 'list' && wantedType(type) !== 'list';
  const actualType = isUnmarkedList ? { ...type, collections: ['list' as const, ...type.collections] } : type;
  const wanted = wantedType(actualType);
  if (value.kind === 'unknown') checkUnknown(scope, slot, value, wanted);
  else if (value.kind === 'scalar') return resolveScalar(scope, slot, value, wanted);
  else if (value.kind === wanted)
    return resolveCollection(scope, { ...slot, mayBeList: false }, actualType, value, key);
  else if (wanted && value.kind !== 'null') reportMismatch(scope, slot, value, wanted);
  return toPlanValue(value);
}

function resolveCollection(scope: Scope, slot: Slot, type: ParsedType, value: Value, key: Span): PlanValue {
  const inner = { ...type, collections: type.collections.slice(1) };
  let resolved: PlanValue;
  if (value.kind === 'list') {
    checkItemCount(scope.reporter, slot, value.items.length, key);
    resolved = value.items.map((item) => resolveValue(scope, slot, inner, item, firstKey(item)));
  } else if (value.kind === 'map' && type.collections.length > 0) {
    checkItemCount(scope.reporter, slot, value.pairs.size, key);
    const pairs = [...value.pairs.values()];
    resolved = Object.fromEntries(
      pairs.map((pair) => [pair.name, resolveValue(scope, slot, inner, pair.value, pair.key)]),
    );
  } else
    resolved =
      value.kind === 'map' && slot.fields ? resolveObject(scope, slot, value, key) : toPlanValue(value);
  return value.secret ? MASKED : resolved;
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
  if (map)
    return place
      ? resolveObject(scope, place, map, declaration.key)
      : (toPlanValue({ ...map, secret: false }) as Properties);
  if (place && isAbsent(value)) {
    checkMissing(scope, place, undefined, declaration.key, (name, text) =>
      pair ? insertUnder(reporter, pair, name, text) : insertInto(reporter, body, ['properties', name], text),
    );
  }
  return {};
}
