import { localize } from '../catalog/localize.ts';
import type { Entry } from '../catalog/model/entry.ts';
import type { Field } from '../catalog/model/field.ts';
import type { Language } from '../catalog/vocabulary.ts';

const MAX_SUMMARY_LENGTH = 160;

// No part can match past the start of another of its kind, which keeps the time linear.
const INLINE_MARKUP =
  /\\([!-/:-@[-`{-~])|`([^`\n]+)`|\*\*([^*\n]+)\*\*|!?\[([^[\]\n]*)\]\([^()\s]*\)|<br ?\/?>/g;
const BLOCK_MARKUP = /^[ \t]*(?:#{1,6} |[-*+>] |[-~!]> |```.*|[-|: ]{3,}$)|\|/gm;
const MAYBE_MARKUP = /[\\`*[<>|#\n\r\t]|^ *[-+]| {2}/;

/** Drops links' addresses and marks of style, and keeps the lines. A parser would cost more than the whole index. */
export function withoutInlineMarkup(markdown: string): string {
  return markdown.replace(INLINE_MARKUP, (_, escaped, code, strong, label) => {
    const inner: string | undefined = strong ?? label;
    return inner === undefined ? (escaped ?? code ?? ' ') : withoutInlineMarkup(inner);
  });
}

/** Markdown as one line of text. */
export function plainText(markdown: string): string {
  if (!MAYBE_MARKUP.test(markdown)) return markdown.trim();
  return withoutInlineMarkup(markdown.replace(BLOCK_MARKUP, ' '))
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** The first sentence of what an entry or a field says of itself. */
export function summaryOf(item: Entry | Field, language: Language): string {
  const markdown = localize(('summary' in item && item.summary) || item.description, language);
  const end = markdown.search(/(?<!e\.g|i\.e)\.(?:\s|$)|。|\n\n/);
  const sentence = plainText(end < 0 ? markdown : markdown.slice(0, end + 1));
  if (sentence.length <= MAX_SUMMARY_LENGTH) return sentence;
  return `${[...sentence].slice(0, MAX_SUMMARY_LENGTH - 1).join('')}…`;
}
