import type { Element, ElementContent, Root, RootContent } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { highlightLines } from '../highlight.ts';
import type { Page } from '../page.ts';
import { resolveLink } from './links.ts';
import { sanitizeHtml } from './sanitize.ts';

export interface AdaptOptions {
  /** The level that the text's highest heading takes on the page. */
  topHeading: number;
  /** Makes a link of inline code that names an entry. */
  linkEntryNames?: boolean;
}

function element(tagName: string, properties: Element['properties'], children: ElementContent[]): Element {
  return { type: 'element', tagName, properties, children };
}

export function codeBlockOf(node: RootContent): { language: string; code: string } | undefined {
  if (node.type !== 'element' || node.tagName !== 'pre') return undefined;
  const [inner] = node.children;
  const className = inner?.type === 'element' ? String(inner.properties.className ?? '') : '';
  return {
    language: className.replace('language-', '').toLowerCase(),
    code: textOf(node).replace(/\n$/, ''),
  };
}

function headingLevel(node: RootContent): number | undefined {
  return node.type === 'element' && /^h[1-6]$/.test(node.tagName) ? Number(node.tagName[1]) : undefined;
}

/** Closes the gaps between heading levels, which screen readers take for missing sections. */
function renumberHeadings(tree: Root, topHeading: number): void {
  const open: number[] = [];
  for (const node of tree.children) {
    const level = headingLevel(node);
    if (level === undefined) continue;
    while ((open.at(-1) ?? 0) >= level) open.pop();
    (node as Element).tagName = `h${Math.min(6, topHeading + open.length)}`;
    open.push(level);
  }
}

function linked(href: string | undefined, children: ElementContent[]): ElementContent[] {
  return href === undefined || children.length === 0 ? children : [element('a', { href }, children)];
}

function adaptNode(page: Page, node: ElementContent, linkEntryNames: boolean): ElementContent[] {
  if (node.type !== 'element') return [node];
  const block = codeBlockOf(node);
  if (block) {
    const value = highlightLines(block.code, block.language).join('\n');
    return [element('pre', { tabIndex: 0 }, [element('code', {}, [{ type: 'raw', value }])])];
  }
  const linksInside = linkEntryNames && node.tagName !== 'a';
  node.children = node.children.flatMap((child) => adaptNode(page, child, linksInside));
  switch (node.tagName) {
    case 'a':
      return linked(resolveLink(page, String(node.properties.href ?? '')), node.children);
    // An image would be a request to another host.
    case 'img':
      return linked(resolveLink(page, String(node.properties.src ?? '')), [
        { type: 'text', value: String(node.properties.alt || node.properties.src || '') },
      ]);
    case 'input':
      return [{ type: 'text', value: node.properties.checked ? '☑' : '☐' }];
    case 'code':
      return linked(linkEntryNames ? page.entryUrl(textOf(node)) : undefined, [node]);
    case 'table':
      return [element('div', { className: ['scroll'], tabIndex: 0 }, [node])];
    default:
      return [node];
  }
}

/** The top-level nodes of a text, free of raw HTML and with headings that fit the page. */
export function prepareBlocks(parsed: Root, { topHeading }: AdaptOptions): ElementContent[] {
  const tree = sanitizeHtml(parsed);
  renumberHeadings(tree, topHeading);
  return tree.children as ElementContent[];
}

/** Resolves links and highlights code. */
export function adaptBlocks(
  page: Page,
  blocks: ElementContent[],
  { linkEntryNames = false }: AdaptOptions,
): Root {
  return { type: 'root', children: blocks.flatMap((node) => adaptNode(page, node, linkEntryNames)) };
}
