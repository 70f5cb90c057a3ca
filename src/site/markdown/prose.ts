import type { Root } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { escape as escapeHtml } from 'html-escaper';
import { hastToHtml, markdownToHast } from 'satteri';
import type { Text } from '../../catalog/model/text.ts';
import type { Page } from '../page.ts';
import { adaptBlocks, prepareBlocks } from './adapt.ts';

// Most descriptions are a sentence with no markup, and need no parser.
const MAYBE_MARKUP = /[*_`[<&\\|~@]|:\/\/|www\.|^(?:[\s\-+#>=!]|\d+[.)])/m;

const features = { gfm: { footnotes: false }, frontmatter: false };

/** A catalog's Markdown as safe HTML blocks. */
export function proseHtml(page: Page, text: Text | undefined): string {
  const markdown = page.text(text);
  if (!markdown) return '';
  if (!MAYBE_MARKUP.test(markdown)) return `<p>${escapeHtml(markdown)}</p>`;
  const options = { topHeading: 3, linkEntryNames: page.catalog?.info.dialect === 'aos' };
  const tree = markdownToHast(markdown, { features, position: false }) as Root;
  return hastToHtml(adaptBlocks(page, prepareBlocks(tree, options), options));
}

/** Markdown's words alone, for a place that cannot hold markup. */
export function plainText(markdown: string): string {
  return MAYBE_MARKUP.test(markdown)
    ? textOf(markdownToHast(markdown, { features, position: false }) as Root)
    : markdown;
}
