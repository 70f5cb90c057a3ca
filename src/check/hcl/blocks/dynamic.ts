import { evaluateArgument } from '../evaluate/argument.ts';
import { itemsToRepeat, typicalItem } from '../evaluate/loop.ts';
import { bind, mutedInPlan, type Scope, spend } from '../evaluate/scope.ts';
import { applyLayout, hasLabels } from '../module/apply-layout.ts';
import { DYNAMIC } from '../module/layouts.ts';
import { attributeOf, type Block, blocksOf, headerOf, type Name, stringOf } from '../syntax/tree.ts';
import { ANYTHING, type Value } from '../values/value.ts';
import { checkRequired } from './language-body.ts';

/** The blocks that one written block stands for. */
export interface Expansion {
  type: Name;
  /** The block itself, or the `content` of a dynamic one. */
  block: Block;
  scope: Scope;
  /** A scope for each block. When their number is unknown or 0, one stands in so that the content is checked. */
  scopes: Scope[];
  count: number | undefined;
}

export function keyAndValue([key, value]: [Value, Value]): Value {
  return new Map([
    ['key', key],
    ['value', value],
  ]);
}

export function expandBlock(block: Block, scope: Scope): Expansion | undefined {
  if (block.type.text !== 'dynamic') return { type: block.type, block, scope, scopes: [scope], count: 1 };
  const { reporter } = scope;
  if (!hasLabels(block, ['type'], reporter)) return undefined;
  const type = block.labels[0] as Name;
  const body = applyLayout(block.body, DYNAMIC, reporter, 'dynamic');
  checkRequired({ ...block, body }, DYNAMIC, scope);
  const [content] = blocksOf(body, 'content');
  if (!content) {
    if (!scope.module.isAbridged(body))
      reporter.error('missing-field', headerOf(block), 'A dynamic block needs a content block.');
    return { type, block, scope, scopes: [], count: undefined };
  }

  const iterator = attributeOf(body, 'iterator')?.value;
  const name = iterator?.kind === 'name' ? iterator.name : body.json ? stringOf(iterator) : undefined;
  if (iterator && name === undefined)
    reporter.error('meta-argument', iterator, 'An iterator is a bare name, with no quotes.');
  const forEach = attributeOf(body, 'for_each')?.value;
  const collection = forEach ? evaluateArgument(forEach, scope) : ANYTHING;
  const known = itemsToRepeat(collection, forEach ?? block, scope);
  const items = known && spend(scope, known.length * (block.to - block.from), block) ? known : undefined;
  const iterate = (outer: Scope, item: [Value, Value]): Scope =>
    bind(outer, name ?? stringOf(iterator) ?? type.text, keyAndValue(item));
  // With no items the content is never evaluated, and OpenTofu then accepts any expression in it.
  const standIn = { ...mutedInPlan(scope), unsure: true, attempt: items && { failed: false } };
  const scopes = items?.length
    ? items.map((item) => iterate(scope, item))
    : [iterate(standIn, typicalItem(collection))];
  return { type, block: content, scope, scopes, count: items?.length };
}
