import GithubSlugger from 'github-slugger';
import type { ElementContent } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import type { Guide } from '../../catalog/model/catalog.ts';
import type { Sample } from '../../catalog/model/sample.ts';
import { sectionAnchor } from '../../catalog/urls.ts';
import type { Page } from '../page.ts';
import { blocksHtml, codeBlockOf, prepareBlocks } from './adapt.ts';
import { linksOn } from './links.ts';
import { withinLimits } from './within-limits.ts';

export interface Section {
  anchor: string;
  title: string;
}

export type GuidePart = { html: string } | { sample: Sample } | { diagram: string };

const processor = unified().use(remarkParse).use(remarkGfm).use(remarkRehype, { allowDangerousHtml: true });
const TOP_HEADING = 2;

function blocksOf(markdown: string): ElementContent[] {
  return prepareBlocks(processor.runSync(processor.parse(withinLimits(markdown))), TOP_HEADING);
}

function isHeading(node: ElementContent): node is ElementContent & { type: 'element' } {
  return node.type === 'element' && /^h[23]$/.test(node.tagName);
}

/** A translation takes the original's anchors where its headings pair up, so a language switch keeps the place. */
function headingAnchors(guide: Guide, headings: ElementContent[], page: Page): string[] {
  const original = page.language !== 'en' && guide.body.en ? blocksOf(guide.body.en).filter(isHeading) : [];
  const slugger = new GithubSlugger();
  return (original.length === headings.length ? original : headings).map((heading) =>
    sectionAnchor(slugger.slug(textOf(heading))),
  );
}

/** Splits a guide at its code blocks, which are shown as samples and diagrams. */
export function readGuide(page: Page, guide: Guide): { parts: GuidePart[]; sections: Section[] } {
  const blocks = blocksOf(page.text(guide.body));
  const headings = blocks.filter(isHeading);
  const anchors = headingAnchors(guide, headings, page);
  const sections: Section[] = [];
  for (const [index, heading] of headings.entries()) {
    const anchor = anchors[index] as string;
    heading.properties.id = anchor;
    if (heading.tagName === 'h2') sections.push({ anchor, title: textOf(heading) });
  }
  const parts = blocks.map((node): GuidePart => {
    const block = codeBlockOf(node);
    if (!block) return { html: blocksHtml([node], linksOn(page, true)) };
    return block.language === 'diagram'
      ? { diagram: block.code }
      : { sample: { ...block, imported: guide.imported } };
  });
  return { parts, sections };
}
