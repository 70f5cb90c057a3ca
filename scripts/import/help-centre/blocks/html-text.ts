import type { Element, Nodes } from 'hast';
import { tidy } from './block.ts';

export const UNSEEN = new Set(
  'script style nav aside footer button svg noscript template head select'.split(' '),
);
export const BLOCK_TAGS = new Set(
  'p div ul ol li dl dt dd pre table tr td th caption blockquote section article main header body html form figure br hr h1 h2 h3 h4 h5 h6'.split(
    ' ',
  ),
);

export function descendants(
  node: Nodes,
  matches: (element: Element) => boolean,
  into: Element[] = [],
): Element[] {
  for (const child of 'children' in node ? node.children : []) {
    if (child.type !== 'element') continue;
    if (matches(child)) into.push(child);
    else descendants(child, matches, into);
  }
  return into;
}

export function codeText(node: Nodes): string {
  if (node.type === 'text') return node.value.replaceAll('\u00a0', ' ');
  if (node.type === 'element' && node.tagName === 'br') return '\n';
  return 'children' in node ? node.children.map(codeText).join('') : '';
}

/** Stands for the "- " of a list item until white space has been trimmed. */
const ITEM_MARK = '\0';

function flowText(node: Nodes, depth: number): string {
  if (node.type === 'text') return node.value.replace(/\s+/g, ' ');
  if (node.type !== 'element' || UNSEEN.has(node.tagName)) return '';
  if (node.tagName === 'pre') return `\n${codeText(node)}\n`;
  const isItem = node.tagName === 'li';
  const inner = node.children.map((child) => flowText(child, depth + Number(isItem))).join('');
  if (isItem) return `\n${ITEM_MARK.repeat(depth + 1)}${inner.trimStart()}\n`;
  return BLOCK_TAGS.has(node.tagName) ? `\n${inner}\n` : inner;
}

/** A line a paragraph, and "- " before a list item. */
export function plainText(nodes: readonly Nodes[]): string {
  return tidy(nodes.map((node) => flowText(node, 0)).join(''))
    .split('\n')
    .map((line) => {
      const text = line.replaceAll(ITEM_MARK, '').replace(/ {2,}/g, ' ').trim();
      const depth = line.lastIndexOf(ITEM_MARK);
      return text && depth >= 0 ? `${'  '.repeat(Math.min(depth, 1))}- ${text}` : text;
    })
    .filter(Boolean)
    .join('\n');
}

export const named =
  (...tags: string[]) =>
  (element: Element): boolean =>
    tags.includes(element.tagName);
export const lineOf = (node: Nodes | undefined): number | undefined => node?.position?.start.line;
