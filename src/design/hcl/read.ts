import { parseType } from '../../catalog/field-type.ts';
import { fieldPlace, type Place } from '../../check/fields/place.ts';
import { type Reference, referenceOf, visitExpressions } from '../../check/hcl/evaluate/reference.ts';
import {
  type Block,
  type Body,
  type Expression,
  type ObjectItem,
  stringOf,
} from '../../check/hcl/syntax/tree.ts';
import { type Content, listOf, type Path } from '../content.ts';

const NOT_NODES = /^(?:local|each|count|self|path|terraform)\./;

export function keyOf({ key }: ObjectItem): string | undefined {
  return key.kind === 'literal' ? (stringOf(key) ?? String(key.value)) : undefined;
}

/** An object whose keys are all written out. */
function isPlainObject(expression: Expression): expression is Extract<Expression, { kind: 'object' }> {
  return expression.kind === 'object' && expression.items.every((item) => keyOf(item) !== undefined);
}

function expressionContent(text: string, expression: Expression): Content {
  const span = { from: expression.from, to: expression.to };
  if (expression.kind === 'literal' && expression.value !== null)
    return { kind: 'scalar', value: expression.value, span };
  if (expression.kind === 'tuple')
    return { kind: 'list', items: expression.items.map((item) => expressionContent(text, item)), span };
  if (isPlainObject(expression)) {
    const entries = expression.items.map(
      (item) => [keyOf(item) as string, expressionContent(text, item.value)] as const,
    );
    return { kind: 'map', entries: new Map(entries), span };
  }
  const source = text.slice(span.from, span.to);
  const reference = referenceOf(expression);
  const output = reference?.rest.at(-1);
  if (reference?.address.startsWith('var.') && !output)
    return { kind: 'input', name: reference.address.slice(4), span };
  if (reference && output?.kind === 'member' && !/^var\./.test(source) && !NOT_NODES.test(source))
    return { kind: 'reference', node: reference.address, output: output.name.text, span };
  return { kind: 'code', source, span };
}

/** Where the catalog allows one block only, it is a map, and its path has no index. */
function nestedPlace(place: Place | undefined, { type }: Block): { inner?: Place; isSingle: boolean } {
  const field = place?.fields?.find(({ name }) => name === type.text);
  if (!place || !field) return { isSingle: false };
  return { inner: fieldPlace(place, field), isSingle: parseType(field.type).collections.length === 0 };
}

export function bodyContent(text: string, body: Body, place: Place | undefined): Content {
  const entries = new Map(
    body.attributes.map(({ name, value }) => [name.text, expressionContent(text, value)]),
  );
  for (const block of body.blocks) {
    const { inner, isSingle } = nestedPlace(place, block);
    const label = block.labels[0]?.text;
    if (label !== undefined) {
      const source = text.slice(block.from, block.to);
      entries.set(block.type.text === 'dynamic' ? label : block.type.text, {
        kind: 'code',
        source,
        span: block,
      });
      continue;
    }
    const content = bodyContent(text, block.body, inner);
    const earlier = entries.get(block.type.text);
    if (earlier?.kind === 'list') earlier.items.push(content);
    else if (!earlier) entries.set(block.type.text, isSingle ? content : listOf([content]));
  }
  return { kind: 'map', entries, block: true, span: { from: body.from, to: body.to } };
}

/** `path` leads to the whole value that holds the reference, and is undefined inside a block with labels. */
type Visitor = (reference: Reference, path: Path | undefined) => void;

function visitValue(expression: Expression, path: Path | undefined, visit: Visitor): void {
  if (expression.kind === 'tuple') {
    for (const [index, item] of expression.items.entries()) visitValue(item, path && [...path, index], visit);
  } else if (isPlainObject(expression)) {
    for (const item of expression.items)
      visitValue(item.value, path && [...path, keyOf(item) as string], visit);
  } else {
    visitExpressions(expression, (part, loopNames) => {
      const reference = referenceOf(part);
      if (reference && !loopNames.includes(reference.names[0]?.text as string)) visit(reference, path);
    });
  }
}

export function visitReferences(
  body: Body,
  place: Place | undefined,
  path: Path | undefined,
  visit: Visitor,
): void {
  for (const { name, value } of body.attributes) visitValue(value, path && [...path, name.text], visit);
  const counts = new Map<string, number>();
  for (const block of body.blocks) {
    const type = block.type.text;
    const index = counts.get(type) ?? 0;
    counts.set(type, index + 1);
    const { inner, isSingle } = nestedPlace(place, block);
    const inside =
      path && block.labels.length === 0 ? [...path, type, ...(isSingle ? [] : [index])] : undefined;
    visitReferences(block.body, inner, inside, visit);
  }
}
