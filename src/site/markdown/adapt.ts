import type { Element, ElementContent, Root, RootContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { toString as textOf } from 'hast-util-to-string';
import { highlightLines } from '../highlight.ts';
import { type Links, resolveLink } from './links.ts';
import { sanitizeHtml } from './sanitize.ts';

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

export function codeBlockHtml(code: string, language: string): string {
  return `<pre tabindex="0"><code>${highlightLines(code, language).join('\n')}</code></pre>`;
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

function adaptNode(node: ElementContent, links: Links): ElementContent[] {
  if (node.type !== 'element') return [node];
  const block = codeBlockOf(node);
  if (block) return [{ type: 'raw', value: codeBlockHtml(block.code, block.language) }];
  const linksInside = node.tagName === 'a' ? { inCatalog: links.inCatalog } : links;
  node.children = node.children.flatMap((child) => adaptNode(child, linksInside));
  switch (node.tagName) {
    case 'a':
      return linked(resolveLink(links, String(node.properties.href ?? '')), node.children);
    // An image would be a request to another host.
    case 'img':
      return linked(resolveLink(links, String(node.properties.src ?? '')), [
        { type: 'text', value: String(node.properties.alt || node.properties.src || '') },
      ]);
    case 'input':
      return [{ type: 'text', value: node.properties.checked ? '☑' : '☐' }];
    case 'code':
      return linked(links.ofName?.(textOf(node)), [node]);
    case 'table':
      return [element('div', { className: ['scroll'], tabIndex: 0 }, [node])];
    default:
      return [node];
  }
}

/** The top-level nodes of a text, free of raw HTML and with its highest headings at the level `topHeading`. */
export function prepareBlocks(parsed: Root, topHeading: number): ElementContent[] {
  const tree = sanitizeHtml(parsed);
  renumberHeadings(tree, topHeading);
  return tree.children as ElementContent[];
}

/** Resolves links and highlights code. */
export function blocksHtml(blocks: ElementContent[], links: Links): string {
  return toHtml(
    blocks.flatMap((node) => adaptNode(node, links)),
    { allowDangerousHtml: true },
  );
}
