import type { Root } from 'hast';
import { markdownToHast, markdownToHtml } from 'satteri';
import type { Text } from '../../catalog/model/text.ts';
import { escapeHtml } from '../escape-html.ts';
import type { Page } from '../page.ts';
import { blocksHtml, prepareBlocks } from './adapt.ts';
import { type Links, linksOn } from './links.ts';
import { isPlainProse } from './plain-prose.ts';
import { simpleHtml } from './simple-html.ts';
import { withinLimits } from './within-limits.ts';

const options = { features: { gfm: { footnotes: false }, frontmatter: false }, position: false };

const TOP_HEADING = 3;

/** A provider repeats the same descriptions on many pages. */
const standaloneByMarkdown = new Map<string, string | undefined>();

function linkedHtml(markdown: string, links: Links): string {
  return blocksHtml(
    prepareBlocks(markdownToHast(withinLimits(markdown), options) as Root, TOP_HEADING),
    links,
  );
}

function convertAlone(markdown: string): string | undefined {
  const simple = simpleHtml(markdown, markdownToHtml(withinLimits(markdown), options).html);
  if (simple !== undefined) return simple;
  const localAddresses: string[] = [];
  const html = linkedHtml(markdown, { inCatalog: (address) => void localAddresses.push(address) });
  return localAddresses.length === 0 ? html : undefined;
}

/** The HTML of a text that is the same on every page. Undefined for one that links into a catalog. */
export function standaloneHtml(markdown: string): string | undefined {
  if (isPlainProse(markdown)) return `<p>${escapeHtml(markdown)}</p>`;
  if (!standaloneByMarkdown.has(markdown)) standaloneByMarkdown.set(markdown, convertAlone(markdown));
  return standaloneByMarkdown.get(markdown);
}

/** A catalog's Markdown as safe HTML blocks. */
export function proseHtml(page: Page, text: Text | undefined): string {
  const markdown = page.text(text);
  if (!markdown) return '';
  const linkEntryNames = page.catalog?.info.dialect === 'aos' && /[`<]/.test(markdown);
  const standalone = linkEntryNames ? undefined : standaloneHtml(markdown);
  return standalone ?? linkedHtml(markdown, linksOn(page, linkEntryNames));
}
