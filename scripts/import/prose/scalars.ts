import type { ItemType } from '../../../src/catalog/field-type.ts';

export type Scalar = string | number | boolean;

/** Thousands may be grouped, as in 65,535. */
export const NUMBER = String.raw`-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?`;
const WHOLE_NUMBER = new RegExp(`^${NUMBER}$`);

/** A value that the text sets apart, in bold, as code or in quotes. */
export const MARKED = String.raw`\*\*[^*\n]{1,80}\*\*|\x60[^\x60\n]{1,80}\x60|"[^"\n]{0,80}"|[“”][^“”\n]{0,80}[“”]|'[^'\n]{0,80}'`;

export function unmark(token: string): string {
  if (!/^(?:\*\*.*\*\*|`.*`|".*"|[“”].*[“”]|'.*')$/.test(token))
    return token.includes('\\') ? token.replace(/\\([_*.-])/g, '$1') : token;
  const markLength = token.startsWith('*') ? 2 : 1;
  return unmark(token.slice(markLength, -markLength).trim());
}

export function toNumber(text: string): number | undefined {
  const value = WHOLE_NUMBER.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value + 0 : undefined;
}

/** Undefined when the text is no value of that type. */
export function toScalar(text: string, type: ItemType): Scalar | undefined {
  if (type === 'string') return text;
  if (type === 'boolean') return /^(?:true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
  if (type === 'integer' || type === 'number') return toNumber(text);
  return undefined;
}
