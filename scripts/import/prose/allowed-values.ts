import type { ItemType } from '../../../src/catalog/field-type.ts';
import { MARKED, type Scalar, toScalar, unmark } from './scalars.ts';
import type { Sentence } from './sentences.ts';

const ENGLISH_LEADS = [
  '(?:valid|possible|available|supported|allowed|accepted|optional|enumerated) (?:values?|options|types)(?: can be| are| is| includes?)?',
  '(?:value )?options(?: are|(?=\\s*:))',
  'values? (?:can (?:only )?be|must be)',
  '(?:must|can|may) be one of|set to one of|^one of|^supports|value range(?=\\s*:)',
];
const CHINESE_LEADS = [
  '可[取选]值?(?:范围)?(?:为|有|包括)?',
  '[只仅](?:支持|可填写|能为|能是)(?:取值为)?',
  '取?值包[含括]|取值(?:范围)?(?:为|是|有|如下|(?=[:：]))|枚举值|^(?:目前|当前)?支持',
];
const LEAD = new RegExp(
  `(?:\\b(?:${ENGLISH_LEADS.join('|')})(?: (?:one of|either))?(?: as follows?| the following(?: values)?)?|${CHINESE_LEADS.join('|')})\\s*[:：]?\\s*`,
  'i',
);
const BARE = String.raw`-?\w(?:[\w.-]*\w)?`;
const VALUE = new RegExp(`\\s*(?:(${MARKED})|(${BARE}))(?:\\s*[(（][^()（）]*[)）])?`, 'y');
const SEPARATOR = /\s*(?:[,，、|/]\s*(?:(?:and|or)\b)?|(?:and|or)\b|或者?|和|及)/y;
const ENDING =
  /^\s*[\]}]?\s*(?:$|[.;。；]\s*$|(?:[,，]|and)\s*(?:and )?(?:the )?(?:default|默认|缺省)|这?[几两三四]种)/;
const ITEM = new RegExp(`^(?:(${MARKED})|(${BARE}))\\s*(?:$|[.,;。；]$|[:：(（]|- |– |indicates|means|表示)`);
const NOT_A_VALUE =
  /^(?:etc|more|others?|empty|blank|null|letters|digits|numbers|hyphens|underscores|strings?|integers?)$/i;

export function readAllowedValues({ text, items }: Sentence, type: ItemType): Scalar[] | undefined {
  const lead = LEAD.exec(text);
  if (!lead || type === 'boolean') return undefined;
  const rest = text.slice(lead.index + lead[0].length);
  const words = /^\.?$/.test(rest) ? listedBelow(items) : listedInline(rest, lead[0]);
  return words && typed(words, type);
}

/** A cell that holds a list and nothing else, such as `{"a" | "b"}`. */
export function readBareList(text: string, type: ItemType): Scalar[] | undefined {
  const words = type === 'string' && /^[[{"“]/.test(text) ? listedInline(text, '') : undefined;
  return words?.some((word) => /\D/.test(word)) ? typed(words, type) : undefined;
}

function typed(words: string[], type: ItemType): Scalar[] | undefined {
  // A stand-in such as <name> or 1-10 means that the list is not the whole set.
  if (words.some((word) => /[<{…]|\.\.\.|^\d+[-~]\d+$/.test(word))) return undefined;
  const values = [...new Set(words.map((word) => word.replace(/ ?\(default\)$/i, '')))].map((word) =>
    toScalar(word, type),
  );
  return values.length > 0 && values.every((value) => value !== undefined) ? values : undefined;
}

function listedBelow(items: string[]): string[] | undefined {
  const words = items.map((item) => {
    const [, marked, bare] = ITEM.exec(item.trim()) ?? [];
    return marked ?? (bare === undefined || NOT_A_VALUE.test(bare) ? undefined : bare);
  });
  return words.every((word) => word !== undefined) ? words.map(unmark) : undefined;
}

interface Token {
  word: string;
  isMarked: boolean;
}

/** Undefined unless the list runs to the end of the sentence. */
function inlineTokens(text: string): Token[] | undefined {
  const tokens: Token[] = [];
  VALUE.lastIndex = /^[[{]/.test(text) ? 1 : 0;
  for (;;) {
    const [, marked, bare] = VALUE.exec(text) ?? [];
    const token = marked ?? bare;
    if (token === undefined || (bare && NOT_A_VALUE.test(bare))) return undefined;
    tokens.push({ word: unmark(token), isMarked: marked !== undefined });
    if (ENDING.test(text.slice(VALUE.lastIndex))) return tokens;
    SEPARATOR.lastIndex = VALUE.lastIndex;
    if (!SEPARATOR.test(text)) return undefined;
    VALUE.lastIndex = SEPARATOR.lastIndex;
  }
}

function listedInline(text: string, lead: string): string[] | undefined {
  const spaced = /^\[([a-z]\w*(?: [a-z]\w*)+)\]/i.exec(text)?.[1];
  if (spaced) return spaced.split(' ');
  // Two numbers in square brackets are a range.
  if (/^\{?\[\s*-?\d+\s*[,，]\s*\d+\s*\]/.test(text)) return undefined;

  const tokens = inlineTokens(text) ?? [];
  const [first] = tokens;
  if (!first || tokens.some(({ isMarked }) => isMarked !== first.isMarked)) return undefined;
  if (tokens.length > 1) return tokens.map(({ word }) => word);
  if (first.isMarked && /^\w+(?:, ?\w+)+$/.test(first.word)) return first.word.split(/, ?/);
  // "can be X" alone may be an example.
  return first.isMarked && (text.startsWith('[') || /only|must|valid|[只仅]/i.test(lead))
    ? [first.word]
    : undefined;
}
