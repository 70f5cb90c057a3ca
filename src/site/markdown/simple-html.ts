import { unescape as unescapeHtml } from 'html-escaper';
import { codeBlockHtml } from './adapt.ts';

const PLAIN_TAGS = 'p|strong|em|code|ul|ol|li|blockquote';
const WRITTEN_TAG = new RegExp(`</?(?:${PLAIN_TAGS}|pre)[\\s>]`);
const TAG_NEEDING_WORK = new RegExp(`<(?!/?(?:${PLAIN_TAGS}|pre)>|br ?/?>|code class="language-\\w+">)`);
const CODE_BLOCK = /<pre><code(?: class="language-(\w+)")?>([^<]*?)\n?<\/code><\/pre>/g;

/**
 * Finishes the parser's HTML without making a tree of it, or gives undefined. The parser escapes all text, so
 * where it made every tag but the line breaks, and made only plain ones, there is nothing to sanitise or link.
 */
export function simpleHtml(markdown: string, html: string): string | undefined {
  if (WRITTEN_TAG.test(markdown) || TAG_NEEDING_WORK.test(html)) return undefined;
  return html
    .replace(/<br ?\/>/g, '<br>')
    .replace(CODE_BLOCK, (_, language = '', code) => codeBlockHtml(unescapeHtml(code), language));
}
