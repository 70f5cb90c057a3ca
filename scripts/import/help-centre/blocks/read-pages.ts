import { unescape as unescapeHtml } from 'html-escaper';
import rehypeParse from 'rehype-parse';
import { markdownToHtml } from 'satteri';
import { unified } from 'unified';
import { MAX_HTML_NESTING, tagsNestTooDeep } from '../../../../src/catalog/markup-nesting.ts';
import { checkMarkdownNesting } from '../../../files/data-limits.ts';
import { InputError } from '../../../files/problem.ts';
import type { Page } from './block.ts';
import { htmlPage } from './html-blocks.ts';
import { textPages } from './text-blocks.ts';

const NESTING_TAG =
  /<(\/?)(?:div|span|table|[uod]l|section|article|aside|main|nav|header|footer|figure|blockquote|[biu]|em|strong|font)[\s>]/gi;
const htmlParser = unified().use(rehypeParse);

function fromHtml(file: string, html: string): Page {
  try {
    if (!tagsNestTooDeep(html, NESTING_TAG)) return htmlPage(file, html, htmlParser.parse(html));
  } catch (error) {
    // Elements that were not counted can still overflow the stack.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new InputError({ file, message: `It nests deeper than the limit of ${MAX_HTML_NESTING} elements.` });
}

/**
 * Markdown with pipe tables is read as text. A Markdown parser drops the cells after a stray pipe, and
 * takes the stars of an unescaped pattern for emphasis.
 */
function withoutInlineMarkup(markdown: string): string {
  const escapes = /\\[_*]/.test(markdown) ? /\\([!-/:-@[-`{-~])/g : /\\(\|)/g;
  const clean = (prose: string): string =>
    unescapeHtml(
      prose
        .replace(/<a (?:name|id)="[^"\n]*"><\/a>|!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)/g, '')
        .replace(
          /(?<![\\^])\[([^\][\n]{1,200})\]\((?:https?:|#|[^()\s]{1,300}\.(?:md|html?))[^()\s]{0,500}\)/g,
          '$1',
        )
        .replace(/\*\*([^*\n]{1,200})\*\*|`([^`\n]{1,500})`/g, '$1$2')
        .replace(/^(?:={3,}|-{3,})[ \t]*$/gm, '')
        .replace(escapes, '$1')
        .replaceAll('&nbsp;', ' ')
        .replaceAll('&#124;', '|'),
    );
  return markdown
    .split(/(^ *```[^\n]*\n.*?^ *```)/ms)
    .map((part, index) => (index % 2 ? part : clean(part)))
    .join('');
}

/** The Markdown's own line numbers are lost in the HTML, so a row is found again by its name. */
function withMarkdownLines(page: Page, markdown: string): Page {
  let offset = 0;
  let line = 1;
  for (const block of page.blocks) {
    const rows = block.type === 'table' ? block.rows : [];
    for (const row of rows) {
      const found = markdown.indexOf(`>${row.cells.name ?? row.cells.status}<`, offset);
      if (found >= 0) {
        line += markdown.slice(offset, found).split('\n').length - 1;
        offset = found + 1;
      }
      row.line = found >= 0 ? line : undefined;
    }
    block.line = rows[0]?.line;
  }
  return page;
}

/** A pipe table's row is one line, which still has the markup that was taken out for reading. */
function withMarkdownMarks(pages: Page[], markdown: string): Page[] {
  const lines = markdown.split('\n');
  const rows = pages.flatMap(({ blocks }) =>
    blocks.flatMap((block) => (block.type === 'table' ? block.rows : [])),
  );
  for (const row of rows) {
    const line = lines[(row.line ?? 0) - 1] ?? '';
    const links = line.matchAll(/\[([^\][]{1,200})\]\((https?:[^()\s]{1,500})\)/g);
    row.marks = [...links, ...line.matchAll(/\*\*([^*]{1,200})\*\*/g)].map(([, words = '', href]) => ({
      text: withoutInlineMarkup(words),
      href,
    }));
  }
  return pages;
}

export function readPages(file: string, source: string): Page[] {
  const text = source.replace(/\r\n?/g, '\n');
  const hasHtmlTables = /<table[\s>]/i.test(text);
  if (/\.x?html?$/i.test(file) || (hasHtmlTables && /^\s*<(?:!doctype|html)/i.test(text)))
    return [fromHtml(file, text)];
  if (hasHtmlTables) {
    checkMarkdownNesting(text, file);
    const { html } = markdownToHtml(text);
    return [withMarkdownLines(fromHtml(file, html), text)];
  }
  if (!/\.(?:md|markdown)$/i.test(file)) return textPages(file, text);
  return withMarkdownMarks(textPages(file, withoutInlineMarkup(text)), text);
}
