import type { Constraints } from '../catalog/model/constraints.ts';
import type { Language } from '../catalog/vocabulary.ts';

interface RangeWords {
  exactly(amount: number): string;
  between(low: number, high: number): string;
  atLeast(low: number): string;
  atMost(high: number): string;
}

function englishRange(unit: string): RangeWords {
  const counted = (amount: number): string =>
    unit ? `${amount} ${unit}${amount === 1 ? '' : 's'}` : `${amount}`;
  return {
    exactly: (amount) => `exactly ${counted(amount)}`,
    between: (low, high) => `${low} to ${counted(high)}`,
    atLeast: (low) => `at least ${counted(low)}`,
    atMost: (high) => `at most ${counted(high)}`,
  };
}

function chineseRange(unit: string): RangeWords {
  return {
    exactly: (amount) => `恰好 ${amount} ${unit}`.trim(),
    between: (low, high) => `${low} 到 ${high} ${unit}`.trim(),
    atLeast: (low) => (unit ? `至少 ${low} ${unit}` : `不小于 ${low}`),
    atMost: (high) => (unit ? `最多 ${high} ${unit}` : `不大于 ${high}`),
  };
}

const en = {
  value: englishRange(''),
  length: englishRange('character'),
  items: englishRange('item'),
  formats: new Map([
    ['uuid', 'a UUID'],
    ['ip', 'an IP address'],
    ['cidr', 'a CIDR block'],
  ]),
  format: (name: string): string => `in the format ${name}`,
  above: (low: number): string => `greater than ${low}`,
  below: (high: number): string => `less than ${high}`,
  oneOf: (values: string[]): string => `one of ${values.join(', ')}`,
  noneOf: (values: string[]): string => `not ${values.join(' or ')}`,
  matches: (pattern: string): string => `matches ${pattern}`,
};

const zh: typeof en = {
  value: chineseRange(''),
  length: chineseRange('个字符'),
  items: chineseRange('项'),
  formats: new Map([
    ['uuid', 'UUID 格式'],
    ['ip', 'IP 地址'],
    ['cidr', 'CIDR 网段'],
  ]),
  format: (name) => `${name} 格式`,
  above: (low) => `大于 ${low}`,
  below: (high) => `小于 ${high}`,
  oneOf: (values) => `可取 ${values.join('、')}`,
  noneOf: (values) => `不能是 ${values.join('、')}`,
  matches: (pattern) => `匹配 ${pattern}`,
};

function describeRange(
  words: RangeWords,
  low: number | undefined,
  high: number | undefined,
): string | undefined {
  if (low === undefined) return high === undefined ? undefined : words.atMost(high);
  if (high === undefined) return words.atLeast(low);
  return low === high ? words.exactly(low) : words.between(low, high);
}

/** Each limit as a short phrase of plain text. */
export function describeConstraints(constraints: Constraints | undefined, language: Language): string[] {
  if (!constraints) return [];
  const words = { en, zh }[language];
  const { values, forbiddenValues, exclusiveMin, exclusiveMax, format, pattern } = constraints;
  const literals = (scalars: unknown[]): string[] => scalars.map((scalar) => JSON.stringify(scalar));
  return [
    values && words.oneOf(literals(values)),
    forbiddenValues && words.noneOf(literals(forbiddenValues)),
    describeRange(words.items, constraints.minItems, constraints.maxItems),
    format && (words.formats.get(format) ?? words.format(format)),
    describeRange(words.value, constraints.min, constraints.max),
    exclusiveMin !== undefined && words.above(exclusiveMin),
    exclusiveMax !== undefined && words.below(exclusiveMax),
    describeRange(words.length, constraints.minLength || undefined, constraints.maxLength),
    pattern && words.matches(pattern),
  ].filter((phrase): phrase is string => Boolean(phrase));
}
