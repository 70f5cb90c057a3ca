import type { ParsedType } from '../../../src/catalog/field-type.ts';
import type { Constraints } from '../../../src/catalog/model/constraints.ts';
import { NUMBER, toNumber } from './scalars.ts';
import type { Sentence } from './sentences.ts';

/** Not the start of a longer number or a power. */
const WHOLE = String.raw`(${NUMBER})(?![\d^]|[.,×]\d)`;
const N = `(?<![\\w.^])${WHOLE}`;
const UNIT = '(?:\\s*(?:[KMGT]i?B|s|ms|%|秒))?';
const BRACKETED = String.raw`\[\s*(-?\d+)\s*[,，]\s*(-?\d+)\s*\]`;
const SPAN = `(?:${N}${UNIT}\\s*(?:to|and|[-~～–]|到|至)\\s*${WHOLE}|${BRACKETED})(?![\\d.-]\\d)`;
const AT_MOST =
  '(?:a maximum of|up to|at most|no more than|not exceed|最多(?:支持|包含|可输入|为)?|最大|不能?超过)';
const AT_LEAST = '(?:a minimum of|at least|no less than|至少|不能?少于)';
const CHARACTERS = String.raw`\s*(?:(?:unicode |english )?characters|个?字符|位)`;
const NO_SIZE = String.raw`(?!\s*[KMGT]i?B|\d)`;
const IS = String.raw`(?: is| of| are|为|是)?\s*[:：]?\s*`;

const pattern = (...forms: string[]): RegExp => new RegExp(forms.join('|'), 'i');

interface Forms {
  span: RegExp;
  upper: RegExp;
  lower: RegExp;
}

const VALUE: Forms = {
  span: pattern(
    `(?:rang(?:es?|ing)|valid values?|values? (?:is|must be|can be)|范围|可[取选]值?|取值)${IS}(?:(?:limited|from|between|in|在|从)\\s*)*\\{?${SPAN}`,
    `^(?:从|from |between )?\\{?${SPAN}`,
    `${SPAN}\\s*(?:之间)?的?正?整[数型形]`,
  ),
  upper: pattern(`(?:maximum value|^maximum(?=:)|最大值)${IS}${N}`, `不超过${N}的正?整数`),
  lower: pattern(`(?:minimum value|^minimum(?=:)|最小值)${IS}${N}`),
};

const LENGTH: Forms = {
  span: pattern(
    `(?:length|长度)(?: ranges?| must be| should be|范围|限制)?${IS}(?:(?:limited|ranges?|from|between|在)\\s*)*${SPAN}`,
    `${SPAN}${CHARACTERS}`,
  ),
  upper: pattern(
    `${AT_MOST}\\s*${N}${CHARACTERS}`,
    `(?:max(?:imum)? length|^maximum(?=:)|最大长度|长度不能?超过|长度最大)${IS}${N}${NO_SIZE}`,
  ),
  lower: pattern(
    `${AT_LEAST}\\s*${N}${CHARACTERS}(?! types)`,
    `(?:min(?:imum)? length|^minimum(?=:)|最小长度)${IS}${N}${NO_SIZE}`,
  ),
};

const EXCLUSIVE = new RegExp(`大于(${NUMBER})[,，且]?小于(${NUMBER})`);
/** "1 to 10, or -1" allows more than the range, and a key's length is not the value's. */
const EXCEPTION =
  /\d\]?,? ?(?:or|and|或者?|和|、) ?-?\d+(?!\d| ?(?:char|$|\.))|\d,? or -?\d|-?\d+ (?:or|and) \d+ to|\b(?:each|key|total|Chinese characters? (?:is|are))\b|每个/i;

const MIXED_UNITS = /\d ?([KMGT])i?B.*\d ?(?!\1)[KMGT]i?B/;

function numbersOf(form: RegExp, text: string): (number | undefined)[] {
  return (
    form
      .exec(text)
      ?.slice(1)
      .filter((group) => group !== undefined)
      .map(toNumber) ?? []
  );
}

export type Bound = 'span' | 'upper' | 'lower';

/** One kind of bound on a number, or on the length of a string, from a sentence without Markdown marks. */
export function readBound({ text }: Sentence, { item }: ParsedType, bound: Bound): Constraints | undefined {
  const isNumber = item === 'integer' || item === 'number';
  if (!isNumber && item !== 'string') return undefined;
  const [lowKey, highKey] = isNumber ? ['min', 'max'] : ['minLength', 'maxLength'];

  const [above, below] = bound === 'span' && isNumber ? numbersOf(EXCLUSIVE, text) : [];
  if (above !== undefined && below !== undefined) return { exclusiveMin: above, exclusiveMax: below };

  const numbers = numbersOf((isNumber ? VALUE : LENGTH)[bound], text);
  const [first, second] = numbers;
  if (first === undefined || EXCEPTION.test(text) || MIXED_UNITS.test(text)) return undefined;
  if (!isNumber && !numbers.every((number) => Number.isInteger(number) && Number(number) >= 0))
    return undefined;
  if (bound !== 'span') return { [bound === 'upper' ? highKey : lowKey]: first };
  return second !== undefined && first <= second ? { [lowKey]: first, [highKey]: second } : undefined;
}
