import { addTo } from '../../../catalog/add-to.ts';
import type { Field } from '../../../catalog/model/field.ts';
import { nearMatches } from '../../../catalog/near-match.ts';
import type { Place } from '../../fields/place.ts';
import { checkMissingFields, isMisspelt, reportReadOnly } from '../../fields/presence.ts';
import type { Span } from '../../reporter.ts';
import { isSecretName } from '../../secret-names.ts';
import { evaluateArgument } from '../evaluate/argument.ts';
import { type Scope, scopeAt } from '../evaluate/scope.ts';
import { withoutRepeats } from '../module/apply-layout.ts';
import { withBlocks } from '../syntax/json-blocks.ts';
import type { Attribute, Body } from '../syntax/tree.ts';
import { masked } from '../values/masking.ts';
import { ANYTHING, type Value } from '../values/value.ts';
import { type Expansion, expandBlock } from './dynamic.ts';
import { checkFieldValue } from './field-value.ts';
import { insertionOf } from './insertion.ts';
import { checkBlocks } from './nested-blocks.ts';
import { hideArgument } from './secret-argument.ts';
import { acceptsBlocks, fieldNamed, isLabelled, settableField } from './settable-field.ts';

/**
 * Checks the part of a block that its provider defines, and gives its values. With no `place`, only the
 * expressions are checked. Missing fields are reported at `header`, if there is one.
 */
export function checkProviderBody(
  given: Body,
  place: Place | undefined,
  header: Span | undefined,
  scope: Scope,
): Map<string, Value> {
  const schema = place?.fields ? place : undefined;
  const body = withBlocks(given, ({ name, value }) => {
    const field = fieldNamed(schema, name.text);
    if (name.text === 'dynamic' && !field) return 1;
    if (field?.block) return Number(isLabelled(field));
    // Only a block can hold a dynamic one, and JSON may leave out the attributes of what a block could be.
    const mayBeBlock = field
      ? field.type !== undefined && acceptsBlocks(field)
      : scope.reporter.file.text.slice(value.from, value.to).includes('"dynamic"');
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
    if (expansion) addTo(byType, expansion.type.text, expansion);
  }
  for (const [type, expansions] of byType) {
    const value = checkBlocks(expansions, schema, body);
    if (value !== null) values.set(type, value);
  }

  if (schema && header && !scope.module.isAbridged(body)) {
    const noun = (field: Field): string => (field.block ? 'block' : 'argument');
    const insertion = (field: Field): ReturnType<typeof insertionOf> =>
      isMisspelt(field, schema, [...body.attributes.map(({ name }) => name.text), ...byType.keys()])
        ? undefined
        : insertionOf(field, body, scope.reporter.file.text);
    checkMissingFields(scope.reporter, schema, (field) => values.has(field.name), header, noun, insertion);
  }
  return values;
}

/** A misspelt password is still a password. */
function resemblesSecret(name: string, parent: Place | undefined): boolean {
  const secrets = (parent?.fields ?? []).filter((field) => field.sensitive || isSecretName(field.name));
  return (
    nearMatches(
      name,
      secrets.map((field) => field.name),
    ).length > 0
  );
}

function checkAttribute(attribute: Attribute, parent: Place | undefined, scope: Scope): Value {
  const { name } = attribute;
  const value = evaluateArgument(attribute.value, scope);
  const place = parent && settableField(name, false, parent, scope);
  if (place?.sensitive || isSecretName(name.text) || (!place && resemblesSecret(name.text, parent)))
    hideArgument(attribute.value, scope);
  if (!place) return masked(name.text, value);
  if (place.field.readOnly && value !== null) {
    // A schema cannot say whether a data source or a block takes an `id`, and an unknown value may turn out to be null.
    const doubtful =
      (name.text === 'id' && (place.entry.kind !== 'element' || parent.path !== undefined)) ||
      (value === ANYTHING && attribute.value.kind === 'conditional');
    reportReadOnly(scope.reporter, { ...place, inferred: place.inferred || doubtful }, name);
  }
  return masked(name.text, checkFieldValue(value, attribute.value, place, scope), place.sensitive);
}
