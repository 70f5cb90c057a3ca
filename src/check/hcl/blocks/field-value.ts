import { type FieldPlace, fieldPlace, placeName, referenceTo, severityAt } from '../../fields/place.ts';
import { reportUnknownField } from '../../fields/presence.ts';
import { checkItemCount, checkScalar } from '../../fields/values.ts';
import { type Scope, spend } from '../evaluate/scope.ts';
import { type Expression, stringOf } from '../syntax/tree.ts';
import { convert, Mismatch } from '../values/convert.ts';
import { masked } from '../values/masking.ts';
import { fieldType, type Type } from '../values/type.ts';
import { ANYTHING, isPrimitive, measure, Unknown, type Value } from '../values/value.ts';

/** Checks a value against its field's type and limits, and gives it as the provider would get it. */
export function checkFieldValue(
  value: Value,
  expression: Expression,
  place: FieldPlace,
  scope: Scope,
): Value {
  if (!spend(scope, measure(value).size, expression)) return ANYTHING;
  const type = fieldType(place);
  const converted = convert(value, type);
  if (!(converted instanceof Mismatch)) return checkLimits(value, type, expression, place, scope);
  if (scope.attempt) return ANYTHING;

  const { path, expected, found, firm } = converted;
  const span = path.reduce(partOf, expression);
  const severity = firm && !scope.unsure ? severityAt(place) : 'warning';
  const message = placeName(place) + converted.describe();
  scope.reporter.report(severity, 'value-type', span, message, {
    found,
    expected,
    reference: referenceTo(place),
  });
  return ANYTHING;
}

/** The expression of an item, where the collection is written out. Else the whole. */
function partOf(expression: Expression, key: string | number): Expression {
  if (expression.kind === 'tuple') return expression.items[key as number] ?? expression;
  if (expression.kind !== 'object') return expression;
  return expression.items.find((item) => stringOf(item.key) === key)?.value ?? expression;
}

/** Walks a value that is known to convert. Attributes that it leaves out stay out. */
function checkLimits(
  value: Value,
  type: Type,
  expression: Expression,
  place: FieldPlace,
  scope: Scope,
  nested = false,
): Value {
  const { reporter } = scope;
  if (value === null || value instanceof Unknown) return value;
  if (isPrimitive(value)) {
    const converted = convert(value, type) as Value;
    if (isPrimitive(converted)) checkScalar(reporter, place, converted, expression);
    return converted;
  }
  if (value instanceof Map) return checkEntries(value, type, expression, place, scope);
  if (!('item' in type)) return value;
  const items = [...value].map((item, index) =>
    checkLimits(item, type.item, partOf(expression, index), place, scope, true),
  );
  if (!nested && type.kind === 'list') checkItemCount(reporter, place, items.length, expression);
  return items;
}

function checkEntries(
  value: Map<string, Value>,
  type: Type,
  expression: Expression,
  place: FieldPlace,
  scope: Scope,
): Value {
  const written = new Map(
    expression.kind === 'object' ? expression.items.map((item) => [stringOf(item.key), item]) : [],
  );
  const result = new Map<string, Value>();
  for (const [key, item] of value) {
    const inner = written.get(key) ?? { key: expression, value: expression };
    if (type.kind !== 'object') {
      result.set(
        key,
        masked(key, 'item' in type ? checkLimits(item, type.item, inner.value, place, scope, true) : item),
      );
      continue;
    }
    const field = place.fields?.find(({ name }) => name === key);
    const child = field && fieldPlace(place, field);
    if (child)
      result.set(
        key,
        masked(key, checkLimits(item, fieldType(child), inner.value, child, scope), child.sensitive),
      );
    // Terraform drops such an attribute without a word, so this only warns.
    else reportUnknownField(scope.reporter, { ...place, inferred: true }, key, inner.key, 'attribute');
  }
  return result;
}
