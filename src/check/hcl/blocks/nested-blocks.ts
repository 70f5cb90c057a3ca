import type { FieldPlace, Place } from '../../fields/place.ts';
import { reportReadOnly } from '../../fields/presence.ts';
import { checkItemCount } from '../../fields/values.ts';
import { hasLabels } from '../module/apply-layout.ts';
import { attributeOf, type Body, headerOf } from '../syntax/tree.ts';
import { ANYTHING, type Value } from '../values/value.ts';
import type { Expansion } from './dynamic.ts';
import { checkProviderBody } from './provider-body.ts';
import { isLabelled, settableField } from './settable-field.ts';

function checkHeader({ type, block, scope }: Expansion, parent: Place, around: Body): FieldPlace | undefined {
  const { reporter } = scope;
  const place = settableField(type, true, parent, scope);
  if (!place) return undefined;
  if (place.field.readOnly) reportReadOnly(reporter, place, type);
  if (block.type === type) hasLabels(block, isLabelled(place.field) ? ['key'] : [], reporter);
  if (!place.field.block && attributeOf(around, type.text)) {
    reporter.error('duplicate', type, `${type.text} is set both as an argument and as a block.`);
  }
  return place;
}

/** Checks all the blocks of one type, and gives their value. Null when there turn out to be none. */
export function checkBlocks(expansions: Expansion[], parent: Place | undefined, around: Body): Value {
  const [place] = expansions.map((expansion) => parent && checkHeader(expansion, parent, around));
  const items = expansions.flatMap(({ type, block, scopes, scope, count }) => {
    const values = scopes.map((inner) => checkProviderBody(block.body, place, headerOf(block), inner));
    return count === 0
      ? []
      : values.map((value) => ({ key: block.labels[0]?.text ?? '', value, type, scope }));
  });
  const last = items.at(-1);
  if (expansions.some(({ count }) => count === undefined)) return ANYTHING;
  if (!last) return null;
  if (!place) return items.map(({ value }) => value);

  const single = place.field.type === 'object';
  const counted = single ? { ...place, field: { ...place.field, constraints: { maxItems: 1 } } } : place;
  const surplus = items[counted.field.constraints?.maxItems ?? items.length];
  const { type, scope } = surplus ?? last;
  if (surplus || !scope.module.isAbridged(around))
    checkItemCount(scope.reporter, counted, items.length, type, 'blocks');
  if (isLabelled(place.field)) return new Map(items.map(({ key, value }) => [key, value]));
  return single ? last.value : items.map(({ value }) => value);
}
