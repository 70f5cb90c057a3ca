import type { Tree } from 'web-tree-sitter';
import type { Squeezed } from './squeeze.ts';
import type { Span } from './tree.ts';

/** A node of tree-sitter's tree, copied out of wasm. */
export interface GrammarNode extends Span {
  type: string;
  children: GrammarNode[];
}

export interface Token extends GrammarNode {
  /** The attribute, block or object item that this token begins. */
  begins?: string;
  /** It begins something that recovery from an error could not place. */
  loose?: boolean;
}

export interface GrammarTree {
  root: GrammarNode;
  /** The leaves in order, comments among them. */
  tokens: Token[];
}

/** A level of brackets is three or four nodes, so this allows some 200 of them. */
const MAX_DEPTH = 800;

/** Each visit to a node calls into wasm, and the text of these says all that their children would. */
const OPAQUE = new Set([
  ...['identifier', 'variable_expr', 'literal_value', 'string_lit', 'template_literal', 'legacy_index'],
  ...['block_start', 'block_end', 'object_start', 'object_end', 'tuple_start', 'tuple_end', 'heredoc_start'],
  ...['=', ',', '.', '(', ')', '[', ']', 'comment'],
]);
const ITEMS = new Set(['attribute', 'block', 'object_elem']);

/** Undefined when the tree is too deep to be walked by recursion. */
export function copyTree(tree: Tree, { startOf, endOf }: Squeezed): GrammarTree | undefined {
  const { types } = tree.language;
  const cursor = tree.walk();
  const top: GrammarNode = { type: '', from: 0, to: 0, children: [] };
  const parents = [top];
  const tokens: Token[] = [];
  let begins: string | undefined;
  let loose = false;

  do {
    const type = types[cursor.nodeTypeId] ?? 'ERROR';
    const node: Token = {
      type,
      from: startOf(cursor.startIndex),
      to: 0,
      children: [],
      begins: undefined,
      loose: false,
    };
    if (type !== 'comment') parents.at(-1)?.children.push(node);
    if (ITEMS.has(type)) begins = type;
    loose ||= parents.at(-1)?.type === 'ERROR';
    if (!OPAQUE.has(type) && cursor.gotoFirstChild()) {
      parents.push(node);
      continue;
    }
    node.to = Math.max(node.from, endOf(cursor.endIndex));
    node.begins = begins;
    node.loose = loose && begins === undefined;
    begins = undefined;
    loose = false;
    tokens.push(node);
    while (!cursor.gotoNextSibling()) {
      const parent = parents.pop() as GrammarNode;
      parent.to = parent.children.at(-1)?.to ?? node.to;
      if (!cursor.gotoParent()) break;
    }
  } while (parents.length > 0 && parents.length <= MAX_DEPTH);

  cursor.delete();
  return parents.length > 0 ? undefined : { root: top.children[0] as GrammarNode, tokens };
}

export function childOf(node: GrammarNode | undefined, type: string): GrammarNode | undefined {
  return node?.children.find((child) => child.type === type);
}

export function childrenOf(node: GrammarNode | undefined, type: string): GrammarNode[] {
  return node?.children.filter((child) => child.type === type) ?? [];
}
