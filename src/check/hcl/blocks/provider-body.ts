import { parseType } from '../../../catalog/field-type.ts';
import type { Field } from '../../../catalog/model/field.ts';
import { type FieldPlace, fieldPlace, type Place, referenceTo, severityAt } from '../../fields/place.ts';
import { checkDeprecation, checkMissingFields, reportReadOnly, reportUnknownField } from '../../fields/presence.ts';
import { checkItemCount } from '../../fields/values.ts';
import type { Span } from '../../reporter.ts';
import { evaluateArgument } from '../evaluate/argument.ts';
import { type Scope, scopeAt } from '../evaluate/scope.ts';
import { hasLabels, withoutRepeats, wrongFormMessage } from '../module/apply-layout.ts';
import { withBlocks } from '../syntax/json-blocks.ts';
import { type Attribute, type Body, headerOf, type Name } from '../syntax/tree.ts';
import { ANYTHING, masked, type Value } from '../values/value.ts';
import { type Expansion, expandBlock } from './dynamic.ts';
import { checkFieldValue } from './field-value.ts';
import { insertionOf } from './insertion.ts';

/** Terraform lets a plain list or set of objects be written as blocks too. */
function acceptsBlocks(field: Field): boolean {
  return field.block ?? (/^(?:list|set)\(object\)$/.test(field.type ?? '') || field.type === undefined);
}

const isLabelled = (field: Field | undefined): boolean => field?.block === true && parseType(field.type).collections[0] === 'map';

function fieldNamed(place: Place | undefined, name: string): Field | undefined {
  return place?.fields?.find((field) => field.name === name);
}

/**
 * Checks the part of a block that its provider defines, and gives its values. With no `place`, only the
 * expressions are checked. Missing fields are reported at `header`, if there is one.
 */
export function checkProviderBody(given: Body, place: Place | undefined, header: Span | undefined, scope: Scope): Map<string, Value> {
  const schema = place?.fields ? place : undefined;
  const body = withBlocks(given, ({ name, value }) => {
    const field = fieldNamed(schema, name.text);
    if (name.text === 'dynamic' && !field) return 1;
    if (field?.block) return Number(isLabelled(field));
    // Only a block can hold a dynamic one, and JSON may leave out the attributes of what a block could be.
    const mayBeBlock = field ? field.type !== undefined && acceptsBlocks(field) : scope.reporter.file.text.slice(value.from, value.to).includes('"dynamic"');
    return mayBeBlock && !(value.kind === 'tuple' && value.items.length === 0) ? 0 : undefined;
  });
  const values = new Map<string, Value>();
  for (const attribute of withoutRepeats(body.attributes, scope.reporter)) {
    const value = checkAttribute(attribute, schema, scopeAt(scope, attribute));
    if (value !== null) values.set(attribute.name.text, value);
  }

  const byType = new Map<string, Expansion[]>();
  for (const block of body.blocks) {
    const expansion = expandBlock(block, scopeAt(scope, block));
    if (!expansion) continue;
    const sameType = byType.get(expansion.type.text) ?? [];
    sameType.push(expansion);
    byType.set(expansion.type.text, sameType);
  }
  for (const [type, expansions] of byType) {
    const value = checkBlocks(expansions, schema, body);
    if (value !== null) values.set(type, value);
  }

  if (schema && header && !scope.module.isAbridged(body)) {
    const noun = (field: Field): string => (field.block ? 'block' : 'argument');
    const insertion = (field: Field): ReturnType<typeof insertionOf> => insertionOf(field, body, scope.reporter.file.text);
    checkMissingFields(scope.reporter, schema, (field) => values.has(field.name), header, noun, insertion);
  }
  return values;
}

/** Reports a name that cannot be set here in this form. */
function settableField(name: Name, asBlock: boolean, parent: Place, { reporter }: Scope): FieldPlace | undefined {
  const output = parent.path === undefined ? parent.entry.outputs?.find((field) => field.name === name.text) : undefined;
  const field = fieldNamed(parent, name.text) ?? (output && { ...output, readOnly: true });
  if (!field) {
    reportUnknownField(reporter, parent, name.text, name, asBlock ? 'block' : 'argument');
    return undefined;
  }
  const place = fieldPlace(parent, field);
  if (asBlock ? !acceptsBlocks(field) : field.block) {
    const message = wrongFormMessage(name.text, !asBlock);
    reporter.report(severityAt(place), 'block-or-argument', name, message, { reference: referenceTo(place) });
    return undefined;
  }
  checkDeprecation(reporter, place, field.deprecated, name);
  return place;
}

function checkAttribute(attribute: Attribute, parent: Place | undefined, scope: Scope): Value {
  const { name } = attribute;
  const value = evaluateArgument(attribute.value, scope);
  const place = parent && settableField(name, false, parent, scope);
  if (!place) return masked(name.text, value);
  if (place.field.readOnly && value !== null) {
    // A schema cannot say whether a data source takes an `id`, and an unknown value may turn out to be null.
    const doubtful = (name.text === 'id' && place.entry.kind !== 'element') || (value === ANYTHING && attribute.value.kind === 'conditional');
    reportReadOnly(scope.reporter, { ...place, inferred: place.inferred || doubtful }, name);
  }
  return masked(name.text, checkFieldValue(value, attribute.value, place, scope), place.sensitive);
}

/** Checks all the blocks of one type. Null when there turn out to be none. */
function checkBlocks(expansions: Expansion[], parent: Place | undefined, around: Body): Value {
  let place: FieldPlace | undefined;
  const items: { key: string; value: Value; span: Span; scope: Scope }[] = [];
  for (const { type, block, scopes, scope, count } of expansions) {
    place = parent && settableField(type, true, parent, scope);
    if (place?.field.readOnly) reportReadOnly(scope.reporter, place, type);
    if (place && block.type === type) hasLabels(block, isLabelled(place.field) ? ['key'] : [], scope.reporter);
    if (around.attributes.some(({ name }) => name.text === type.text) && place && !place.field.block) {
      scope.reporter.error('duplicate', type, `${type.text} is set both as an argument and as a block.`);
    }
    for (const inner of scopes) {
      const value = checkProviderBody(block.body, place, headerOf(block), inner);
      if (count !== 0) items.push({ key: block.labels[0]?.text ?? '', value, span: type, scope });
    }
  }
  const last = items.at(-1);
  if (expansions.some(({ count }) => count === undefined)) return ANYTHING;
  if (!last) return null;
  if (!place) return items.map(({ value }) => value);

  const single = place.field.type === 'object';
  const counted = single ? { ...place, field: { ...place.field, constraints: { maxItems: 1 } } } : place;
  const surplus = items[counted.field.constraints?.maxItems ?? Number.POSITIVE_INFINITY];
  const { span, scope } = surplus ?? last;
  if (surplus || !scope.module.isAbridged(around)) checkItemCount(scope.reporter, counted, items.length, span, 'blocks');
  if (isLabelled(place.field)) return new Map(items.map(({ key, value }) => [key, value]));
  return single ? last.value : items.map(({ value }) => value);
}
