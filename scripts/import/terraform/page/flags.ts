import { memoize } from '../memoize.ts';

/** What the brackets after a field's name say, as in `(Optional, String, ForceNew)`. */
export interface Flags {
  required?: boolean;
  readOnly?: boolean;
  /** A model type, or only the collection when the items go unnamed. `object` is any kind of nesting. */
  type?: string;
  block?: boolean;
  replacesOnChange?: boolean;
  immutable?: boolean;
  sensitive?: boolean;
  deprecated?: boolean;
}

const MEANINGS: readonly [RegExp, Flags][] = [
  [/^required$/, { required: true }],
  [/^(?:optional|variadic)$/, { required: false }],
  [/^(?:read-?only|output)$/, { readOnly: true }],
  [/^(?:force ?new|forces? (?:a )?new resources?)$/, { replacesOnChange: true }],
  [/^(?:none?-?updatable|immutable)$/, { immutable: true }],
  [/^sensitive$/, { sensitive: true }],
  [/^deprecated$/, { deprecated: true }],
  [/^(?:computed|(?:min|max): \d+)$/, {}],
  [/^block$/, { type: 'object', block: true }],
  [/^attributes?$/, { type: 'object', block: false }],
];

const ITEM_TYPES: readonly [RegExp, string][] = [
  [/^strings?$/, 'string'],
  [/^(?:int|integer|number|float)s?$/, 'number'],
  [/^bool(?:ean)?s?$/, 'boolean'],
  [/^objects?$/, 'object'],
  [/^dynamic$/, 'any'],
];

function typeNamed(words: string): string | undefined {
  const [, collection, items] = /^(list|set|map)(?: of (.{1,80}))?$/.exec(words) ?? [];
  if (!collection) return ITEM_TYPES.find(([pattern]) => pattern.test(words))?.[1];
  const itemType = items === undefined ? 'any' : typeNamed(items);
  return itemType && `${collection}(${itemType})`;
}

function meaningOf(word: string): Flags | undefined {
  const words = word.replace(/[*_]/g, '').trim().toLowerCase();
  const type = typeNamed(words);
  if (type) return { type };
  const [, syntax, collection] = /^(block|attribute)s? (list|set|map)$/.exec(words) ?? [];
  if (syntax) return { type: `${collection}(object)`, block: syntax === 'block' };
  return MEANINGS.find(([pattern]) => pattern.test(words))?.[1];
}

interface Reading {
  flags: Flags;
  /** What the brackets hold besides, such as "Required if `mode` is set". */
  rest: string;
}

export const readFlags = memoize((bracketed): Readonly<Reading> => {
  const words = bracketed.split(',');
  const meanings = words.map(meaningOf);
  const rest = words.filter((_, index) => !meanings[index]).join(',');
  return { flags: Object.assign({}, ...meanings), rest: rest.trim() };
});
