import type { Nodes, RootContent } from 'mdast';
import { markdownToMdast } from 'satteri';
import { memoize } from '../memoize.ts';

/** A Markdown block with its source text. Only block structure is read from the tree; the text stays as written. */
export interface Block<Node extends Nodes = Nodes> {
  node: Node;
  line: number;
  text: string;
  /** The whole page, from which nested blocks are cut. */
  source: string;
}

/** Markup that only the registry shows. A button's markup would swallow the heading after it. */
const DECORATION = /^<div class ?= ?"oics-button"[\s\S]{0,2000}?<\/div>|^<!--[\s\S]{0,5000}?-->/gm;

/** Text pasted from a browser has no-break spaces, and after a marker Markdown does not take one for a space. */
const PASTED_MARKER = /\u00a0(?<=^(?:#{1,6}|[*+-])\u00a0).*/gm;

const titleIn = memoize((heading) =>
  (heading.split('\n', 1)[0] ?? '').replace(/<\/?a\b[^<>]*>|\\|\*\*|^#+|\s#+$/g, '').trim(),
);

/** The page's top-level blocks. Line numbers are those of the file. */
export function parseBlocks(text: string): Block<RootContent>[] {
  if (text === '') return [];
  const source = text
    .replace(/\r\n?/g, '\n')
    .replace(PASTED_MARKER, (line) => line.replaceAll('\u00a0', ' '))
    .replace(DECORATION, (markup) => markup.replace(/[^\n]+/g, ''))
    .replace(/^\n+(---\n)/, (all, opening: string) => opening + '\n'.repeat(all.length - opening.length));
  return markdownToMdast(source, { features: { gfm: false, frontmatter: true } }).children.map((node) =>
    blockOf(node, source),
  );
}

export function blockOf<Node extends Nodes>(node: Node, source: string): Block<Node> {
  const { start, end } = node.position as NonNullable<Nodes['position']>;
  return { node, line: start.line, text: source.slice(start.offset, end.offset).trimEnd(), source };
}

export function isBlock<Type extends Nodes['type']>(
  block: Block | undefined,
  type: Type,
): block is Block<Extract<Nodes, { type: Type }>> {
  return block?.node.type === type;
}

export function headingText({ text }: Block): string {
  return titleIn(text);
}

export function joinBlocks(blocks: readonly Block[]): string {
  return blocks
    .filter(({ node }) => node.type !== 'thematicBreak' && node.type !== 'definition')
    .map(({ text }) => text)
    .join('\n\n');
}

/** The registry's notes and warnings start with an arrow. */
export function isCallout(text: string): boolean {
  return /^[-~!]?>/.test(text);
}
