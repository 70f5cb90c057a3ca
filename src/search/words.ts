import type { Text } from '../catalog/model/text.ts';

// A capital starts a word, except inside an acronym: `HTTPServerID` is http, server, id.
const WORD = /[a-z\d]+|[A-Z]+(?![a-z])\d*|[A-Z][a-z\d]*|[^\P{L}a-zA-Z]+/gu;

/** The lower-case words of a name in any style, or of a query. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

export function hasChinese(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}

/** An imported text may be filed under the wrong language, so Chinese is told by its characters. */
export function chineseOf(text: Text | undefined): string | undefined {
  const version = text?.zh ?? text?.en;
  return version !== undefined && hasChinese(version) ? version : undefined;
}

/**
 * Whether one letter was added, dropped, changed, or swapped with its neighbour. Levenshtein libraries count a
 * swap, the commonest slip, as two edits.
 */
export function isOneTypoApart(a: string, b: string): boolean {
  if (a.length > b.length + 1 || b.length > a.length + 1) return false;
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a[start] === b[start]) start++;
  let end = 0;
  while (end < shorter - start && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  const differing = Math.max(a.length, b.length) - start - end;
  const swapped = a.length === b.length && a[start] === b[start + 1] && a[start + 1] === b[start];
  return differing === 1 || (differing === 2 && swapped);
}
