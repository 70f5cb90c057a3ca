import { type Collection, formatType, type ItemType } from '../../../src/catalog/field-type.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { bulkOf } from '../definitions/expansion.ts';
import { asJson, collectionLimits, isScalar, unlessEmpty } from '../definitions/limits.ts';
import { at, isMapping, type Place } from '../definitions/place.ts';
import { code, paragraphs, plainProse } from '../definitions/prose.ts';
import { constraintsOf } from './constraints.ts';
import type { Lineage } from './library.ts';
import {
  asBoolean,
  inheritedMembers,
  type Reading,
  type Refinements,
  refined,
  refinedText,
} from './members.ts';
import { isPrimitive, literal, type ValueType, valueType } from './value-type.ts';
import { WORDS } from './words.ts';

/** What a field takes from its type. */
export function typeFacts(
  outer: ValueType,
  reading: Reading,
): Omit<Field, 'name' | 'rule'> & { rules: string[] } {
  const collections: Collection[] = [];
  const own = constraintsOf(outer, reading);
  let inner: ValueType | undefined = outer;
  for (; inner?.base === 'list' || inner?.base === 'map'; inner = inner.entry) collections.push(inner.base);
  const item = inner && inner !== outer ? constraintsOf(inner, reading) : undefined;
  if (inner?.dataType) reading.structures.add(inner.dataType);
  return {
    type: outer.base && formatType({ collections, item: (inner?.base ?? 'any') as ItemType }),
    typeName: inner?.typeName,
    structure: inner?.dataType?.name,
    constraints: unlessEmpty(collectionLimits(own.limits, { ...own.limits, ...item?.limits })),
    rules: [...own.rules, ...(item?.rules ?? [])],
  };
}

/** A refinement may be just a value. A first definition that is just a word can only be a type. */
function isBareValue(place: Place, index: number, reading: Reading): boolean {
  if (isMapping(place.value)) return false;
  return index > 0 || !(isPrimitive(place) || reading.library.find('data', place));
}

function fieldOf(name: string, refinements: Refinements, isProperty: boolean, reading: Reading): Field {
  const definitions = refinements.filter((place, index) => !isBareValue(place, index, reading));
  const type = valueType(definitions, reading);
  const { rules, ...facts } = typeFacts(type, reading);
  const given = refinements
    .flatMap((place) => (definitions.includes(place) ? [at(place, 'default'), at(place, 'value')] : place))
    .findLast(({ value }) => value !== undefined && value !== null);
  const value = given && asJson(literal(given, type, reading));
  const isFixed = given?.key === 'value' && definitions.includes(given.parent as Place);
  const status = refinedText(definitions, 'status');
  if (status && !['supported', 'deprecated'].includes(status))
    rules.push(WORDS[reading.language].status(code(status)));
  // Without a type it refines a missing parent's property, and whether that is required is unknown.
  const requiredByDefault = refined(definitions, 'type', true) && true;
  return withoutUndefined({
    name,
    ...facts,
    required: isProperty
      ? (asBoolean(refined(definitions, 'required')?.value) ?? requiredByDefault)
      : undefined,
    default: value,
    sensitive: asBoolean(refined(definitions, 'password')?.value) || undefined,
    deprecated: status === 'deprecated' ? {} : undefined,
    description: paragraphs(
      reading.language,
      plainProse(
        refinedText(definitions, 'description') ??
          refinedText(type.entry?.definitions.slice(-1) ?? [], 'description'),
      ),
    ),
    constraints: isFixed && isScalar(value) ? { values: [value] } : facts.constraints,
    rule: paragraphs(reading.language, rules.join(' ')),
  });
}

export function fieldsOf(
  { types }: Lineage,
  section: 'properties' | 'attributes',
  reading: Reading,
): Field[] {
  return [...inheritedMembers(types, section, reading)].map(([name, refinements]) => {
    const field = fieldOf(name, refinements, section === 'properties', reading);
    reading.library.expansion.add(bulkOf(field), refinements[0] as Place);
    return field;
  });
}
