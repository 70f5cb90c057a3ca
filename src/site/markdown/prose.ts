import type { Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { escape as escapeHtml } from 'html-escaper';
import { markdownToHast, markdownToHtml } from 'satteri';
import type { Text } from '../../catalog/model/text.ts';
import type { Page } from '../page.ts';
import { adaptBlocks, prepareBlocks } from './adapt.ts';

// Most descriptions are a sentence with no markup, and need no parser.
const MAYBE_MARKUP = /[*`[<&\\|~@]|\b_|_\b|:\/\/|www\.| $|^(?:[\s\-+#>=!]|\d+[.)])/m;

// The parser escapes all text, so HTML with only these tags has nothing to sanitise, link or highlight.
const TAG_NEEDING_WORK = /<(?!\/?(?:p|strong|em|code|ul|ol|li|blockquote|br)>)/;

const options = { features: { gfm: { footnotes: false }, frontmatter: false }, position: false };

/** A provider repeats the same descriptions on many pages. */
const simpleByMarkdown = new Map<string, string | undefined>();

function simpleHtml(markdown: string, linkEntryNames: boolean): string | undefined {
  if (!MAYBE_MARKUP.test(markdown)) return `<p>${escapeHtml(markdown)}</p>`;
  if (markdown.includes('<') || (linkEntryNames && markdown.includes('`'))) return undefined;
  if (!simpleByMarkdown.has(markdown)) {
    const { html } = markdownToHtml(markdown, options);
    simpleByMarkdown.set(markdown, TAG_NEEDING_WORK.test(html) ? undefined : html);
  }
  return simpleByMarkdown.get(markdown);
}

/** A catalog's Markdown as safe HTML blocks. */
export function proseHtml(page: Page, text: Text | undefined): string {
  const markdown = page.text(text);
  if (!markdown) return '';
  const adapting = { topHeading: 3, linkEntryNames: page.catalog?.info.dialect === 'aos' };
  const simple = simpleHtml(markdown, adapting.linkEntryNames);
  if (simple !== undefined) return simple;
  const blocks = prepareBlocks(markdownToHast(markdown, options) as Root, adapting);
  return toHtml(adaptBlocks(page, blocks, adapting), { allowDangerousHtml: true });
}
