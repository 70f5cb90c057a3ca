import type { ItemType } from '../../../src/catalog/field-type.ts';
import { MARKED, NUMBER, type Scalar, toScalar, unmark } from './scalars.ts';
import type { Sentence } from './sentences.ts';

const LEAD = String.raw`\bdefaults?(?: value)?(?: is set to| is| to)?\s*[:：]?\s*|(?:默认|缺省)(?:取?值)?(?:为|是)?\s*[:：]?\s*`;
const BARE = String.raw`\w(?:[\w./:-]*\w)?`;
const STATEMENT = new RegExp(`(${LEAD})(?:(${MARKED})|(${NUMBER})(?![\\w.-]\\w)|(${BARE}))(.*)`, 'i');
const ENDING = /^\s*(?:$|[.,;)(。，；）（]|which|indicat|mean)/;
const UNIT = /^\s*(?:%|秒|分钟|天|(?:[KMGT]i?B|ms|s|(?:milli)?seconds?|minutes?|hours?|days?|bytes)\b)/;
const NO_VALUE = /^(?:empty|null|none|blank|unset|used|enabled|disabled)$/i;

export function readDefault({ text }: Sentence, type: ItemType): Scalar | undefined {
  const match = STATEMENT.exec(text);
  if (!match) return undefined;
  const [, lead = '', marked, number, word, rest = ''] = match;
  // "the default **VPC**" names a thing, and gives no value.
  if (/^defaults?\s*$/i.test(lead) && type === 'string') return undefined;
  if (!ENDING.test(rest) && !(type !== 'string' && UNIT.test(rest))) return undefined;
  if (/^,\s*(?:or |and )?[*`"]/.test(rest)) return undefined;
  // 使用默认VPC names a thing too.
  const isInsidePhrase = /^(?:默认|缺省)$/.test(lead) && /\p{Script=Han}$/u.test(text.slice(0, match.index));
  if (word !== undefined && (NO_VALUE.test(word) || (isInsidePhrase && type === 'string'))) return undefined;
  return toScalar(unmark(marked ?? number ?? word ?? ''), type);
}
