// Cells are read as plain text. Their links and bold words are put back into the Markdown afterwards.
import { webAddressSchema } from '../../../src/catalog/model/text.ts';
import { toMarkdown } from '../prose/to-markdown.ts';
import type { Mark, Row } from './blocks/block.ts';

const MAX_MARKS = 50;
/** Markdown sees no emphasis where punctuation stands just inside the stars. */
const FITS_IN_STARS = /^[\p{L}\p{N}](?:.*[\p{L}\p{N}])?$/u;

function wordPattern(text: string): string {
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return `${/^\w/.test(text) ? String.raw`(?<![\w-])` : ''}${literal}${/\w$/.test(text) ? String.raw`(?![\w-])` : ''}`;
}

function marked({ href }: Mark, words: string, base: string | undefined): string {
  if (href === undefined) return FITS_IN_STARS.test(words) ? `**${words}**` : words;
  const address = URL.canParse(href, base) ? new URL(href, base).href : '';
  return webAddressSchema.safeParse(address).success ? `[${words}](<${address}>)` : words;
}

/** Words that the cell also has without the mark stay plain, because their place is not known. */
export function withMarks(markdown: string, { marks = [], cells }: Row, base: string | undefined): string {
  const usable = marks.slice(0, MAX_MARKS).filter(({ text }) => text && !/\n|https?:/.test(text));
  const replacements = new Map<string, string>();
  for (const mark of usable) {
    const twins = usable.filter(({ text, href }) => text === mark.text && href === mark.href);
    const uses = cells.description?.match(new RegExp(wordPattern(mark.text), 'g'))?.length ?? 0;
    const words = toMarkdown(mark.text);
    const replacement = marked(mark, words, base);
    if (uses <= twins.length && replacement !== words && (mark.href || !replacements.has(words)))
      replacements.set(words, replacement);
  }
  if (replacements.size === 0) return markdown;
  const longestFirst = [...replacements.keys()].sort((a, b) => b.length - a.length).map(wordPattern);
  return markdown
    .replace(new RegExp(`<https?:[^>]*>|${longestFirst.join('|')}`, 'g'), (words, offset: number) => {
      const replacement = replacements.get(words) ?? words;
      return markdown[offset - 1] === '!' && replacement.startsWith('[') ? ` ${replacement}` : replacement;
    })
    .replaceAll('****', '');
}
