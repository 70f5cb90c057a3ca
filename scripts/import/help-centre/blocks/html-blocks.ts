import type { Element, Nodes, Root } from 'hast';
import { FOOTER, sectionOf } from '../labels.ts';
import { type Block, CAPTION, type Page, type TextBlock } from './block.ts';
import { tableOf } from './html-table.ts';
import { BLOCK_TAGS, codeText, descendants, lineOf, named, plainText, UNSEEN } from './html-text.ts';

/** A browser notes this at the top of a page that it saves. */
const SAVED_FROM = /<!-- saved from url=\(\d+\)(https?:\S+) -->/;

class BlockCollector {
  readonly blocks: Block[] = [];
  private anchors: string[] = [];
  private inline: Nodes[] = [];
  /** A table that starts after the last `</table>` was cut off. */
  private readonly lastClosingLine: number;

  constructor(source: string) {
    const offset = source.toLowerCase().lastIndexOf('</table');
    this.lastClosingLine = offset < 0 ? 0 : source.slice(0, offset).split('\n').length;
  }

  visit(node: Root | Element): void {
    for (const child of node.children) {
      if (child.type === 'text') this.inline.push(child);
      else if (child.type === 'element' && !UNSEEN.has(child.tagName)) this.visitElement(child);
    }
    this.flush();
  }

  private visitElement(element: Element): void {
    const { tagName, properties } = element;
    for (const id of [properties.id, properties.name]) if (id) this.anchors.push(String(id));
    const holdsBlocks = descendants(element, ({ tagName }) => /^(?:table|pre|h\d)$/.test(tagName)).length > 0;
    if (!BLOCK_TAGS.has(tagName) && !holdsBlocks) {
      this.inline.push(element);
      return;
    }
    this.flush();
    if (tagName === 'pre') this.addCode(element);
    else if (tagName === 'table') this.addTable(element);
    else if (/^h\d$/.test(tagName)) this.addHeading(element);
    else if (holdsBlocks || !/^[uo]l$/.test(tagName)) this.visit(element);
    else this.add('text', plainText([element]), element);
  }

  private addHeading(element: Element): void {
    const text = plainText(element.children);
    const isSection = sectionOf(text) !== undefined;
    if (isSection) this.anchors = [];
    this.add(element.tagName === 'h1' && !isSection ? 'title' : 'heading', text, element);
  }

  private addCode(element: Element): void {
    this.add('code', codeText(element).replace(/^\n+/, '').trimEnd(), element);
  }

  private addTable(element: Element): void {
    const code = descendants(element, named('pre')).at(-1);
    const rowCount = descendants(element, named('tr')).length;
    // The site lays out numbered code as a table of one row, and some copies lay out the whole page as one.
    if (descendants(element, named('h1')).length > 0) this.visit(element);
    else if (code && rowCount === 1) this.addCode(code);
    else {
      const above = this.blocks.at(-1);
      const isCaptionAbove = above?.type === 'text' && CAPTION.test(above.text);
      const caption =
        plainText(descendants(element, named('caption'))) || (isCaptionAbove ? this.blocks.pop()?.text : '');
      const isWhole = (lineOf(element) ?? 0) <= this.lastClosingLine;
      this.blocks.push(tableOf(element, caption ?? '', this.anchors.splice(0), isWhole));
    }
  }

  private flush(): void {
    const nodes = this.inline.splice(0);
    this.add('text', plainText(nodes), nodes[0]);
  }

  private add(type: TextBlock['type'], text: string, node: Nodes | undefined): void {
    if (text) this.blocks.push({ type, text, line: lineOf(node) });
  }
}

/** Some copies set their headings as bold paragraphs. */
function withHeadings(blocks: Block[]): Block[] {
  if (blocks.some(({ type, text }) => type === 'heading' && sectionOf(text))) return blocks;
  return blocks.map((block) =>
    block.type === 'text' && sectionOf(block.text) ? { ...block, type: 'heading' } : block,
  );
}

/** The page between its title and the site's footer. */
export function htmlPage(file: string, source: string, tree: Root): Page {
  const collector = new BlockCollector(source);
  collector.visit(tree);
  const blocks = withHeadings(collector.blocks);
  const firstSection = blocks.findIndex(
    ({ type, text }) => type === 'table' || (type === 'heading' && sectionOf(text)),
  );
  const start = blocks.findLastIndex(
    ({ type }, index) => type === 'title' && (index < firstSection || firstSection < 0),
  );
  const end = blocks.findIndex(
    ({ type, text }, index) =>
      index > Math.max(start, firstSection) && type !== 'table' && type !== 'code' && FOOTER.test(text),
  );
  const footer: Block[] = end >= 0 || /<\/body>/i.test(source) ? [{ type: 'footer', text: '' }] : [];
  const canonical = descendants(tree, named('link')).find(
    ({ properties }) => String(properties.rel) === 'canonical',
  );
  return {
    file,
    blocks: [...blocks.slice(Math.max(start, 0), end < 0 ? undefined : end), ...footer],
    address: canonical?.properties.href?.toString() ?? SAVED_FROM.exec(source)?.[1],
  };
}
