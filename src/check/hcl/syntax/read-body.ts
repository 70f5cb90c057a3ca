import { childOf, type GrammarNode } from './grammar-nodes.ts';
import { readExpression, readName, type Source } from './read-expression.ts';
import { decodeEscapes } from './read-template.ts';
import type { Attribute, Block, Body, Name, Span } from './tree.ts';

export function readBody(source: Source, parent: GrammarNode, { from, to }: Span): Body {
  const attributes: GrammarNode[] = [];
  const blocks: GrammarNode[] = [];
  const addItems = (node: GrammarNode): void => {
    for (const child of node.children) {
      if (child.type === 'attribute') attributes.push(child);
      else if (child.type === 'block') blocks.push(child);
      else if (child.type === 'body' || child.type === 'ERROR') addItems(child);
    }
  };
  addItems(parent);
  return {
    from,
    to,
    attributes: attributes.map((node) => readAttribute(source, node)),
    blocks: blocks.map((node) => readBlock(source, node)),
  };
}

function readAttribute(source: Source, node: GrammarNode): Attribute {
  const name = readName(source, node.children[0] as GrammarNode);
  const value = readExpression(source, childOf(node, 'expression'), node);
  return { from: node.from, to: node.to, name, value };
}

function readBlock(source: Source, node: GrammarNode): Block {
  const names = node.children
    .filter((child) => child.type === 'identifier' || child.type === 'string_lit')
    .map((child) => readLabel(source, child));
  const braces = { from: childOf(node, 'block_start')?.from ?? node.to, to: node.to };
  const body = readBody(source, node, braces);
  return { from: node.from, to: node.to, type: names[0] as Name, labels: names.slice(1), body };
}

function readLabel(source: Source, node: GrammarNode): Name {
  const name = readName(source, node);
  if (name.text[0] === '"') name.text = decodeEscapes(name.text.slice(1, -1));
  return name;
}
