import { childOf, type GrammarNode } from './grammar-nodes.ts';
import { readExpression, readName, type Source } from './read-expression.ts';
import { decodeEscapes } from './read-template.ts';
import type { Block, Body, Name, Span } from './tree.ts';

export function readBody(source: Source, parent: GrammarNode, span: Span): Body {
  const body: Body = { from: span.from, to: span.to, attributes: [], blocks: [] };
  const addItems = (node: GrammarNode): void => {
    for (const child of node.children) {
      const { type, from, to, children } = child;
      if (type === 'body' || type === 'ERROR') addItems(child);
      else if (type === 'block') body.blocks.push(readBlock(source, child));
      else if (type === 'attribute') {
        const name = readName(source, children[0] as GrammarNode);
        body.attributes.push({
          from,
          to,
          name,
          value: readExpression(source, childOf(child, 'expression'), child),
        });
      }
    }
  };
  addItems(parent);
  return body;
}

function readBlock(source: Source, node: GrammarNode): Block {
  const [type, ...labels] = node.children
    .filter((child) => child.type === 'identifier' || child.type === 'string_lit')
    .map((child) => readName(source, child))
    .map((name) => (name.text[0] === '"' ? { ...name, text: decodeEscapes(name.text.slice(1, -1)) } : name));
  const braces = { from: childOf(node, 'block_start')?.from ?? node.to, to: node.to };
  return { from: node.from, to: node.to, type: type as Name, labels, body: readBody(source, node, braces) };
}
