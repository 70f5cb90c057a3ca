// HCL and JSON, which both nest objects in braces.
import type { FieldNode } from '../../catalog/field-tree.ts';
import { parseType } from '../../catalog/field-type.ts';
import { type Extent, keyLine, placeholderValue, type SkeletonLine, settableNodes } from './lines.ts';

/** What opens and closes one object inside the field's collections. */
function brackets({ field }: FieldNode, mapKey: string): { open: string; close: string } {
  return parseType(field.type).collections.reduceRight(
    ({ open, close }, collection) =>
      collection === 'map'
        ? { open: `{ ${mapKey} ${open}`, close: `${close} }` }
        : { open: `[${open}`, close: `${close}]` },
    { open: '{', close: '}' },
  );
}

export function hclLiteral(value: unknown): string {
  return JSON.stringify(value).replace(/([$%])\{/g, '$1$1{');
}

export function hclLines(nodes: readonly FieldNode[], extent: Extent, indent: string): SkeletonLine[] {
  if (nodes.length === 0) return [];
  const settable = settableNodes(nodes, extent);
  const argumentNodes = settable.filter(({ field }) => !field.block);
  const width = argumentNodes.reduce((widest, { field }) => Math.max(widest, field.name.length), 0);
  const argumentLines = argumentNodes.flatMap((node) => {
    const equals = `${' '.repeat(width - node.field.name.length)} = `;
    const nested = hclLines(node.children, extent, `${indent}  `);
    if (nested.length === 0)
      return [keyLine(indent, node, equals + hclLiteral(placeholderValue(node.field)))];
    const { open, close } = brackets(node, 'key =');
    return [keyLine(indent, node, equals + open), ...nested, { before: indent + close }];
  });
  const blockLines = settable
    .filter(({ field }) => field.block)
    .flatMap((node) => [
      { before: '' },
      keyLine(indent, node, node.field.type?.startsWith('map') ? ' "key" {' : ' {'),
      ...hclLines(node.children, extent, `${indent}  `),
      { before: `${indent}}` },
    ]);
  return [...argumentLines, ...blockLines.slice(argumentLines.length === 0 ? 1 : 0)];
}

export function jsonLines(nodes: readonly FieldNode[], extent: Extent, indent: string): SkeletonLine[] {
  return settableNodes(nodes, extent).flatMap((node, index, { length }) => {
    const comma = index < length - 1 ? ',' : '';
    const key = JSON.stringify(node.field.name);
    const nested = jsonLines(node.children, extent, `${indent}  `);
    if (nested.length === 0)
      return [keyLine(indent, node, `: ${JSON.stringify(placeholderValue(node.field))}${comma}`, key)];
    const { open, close } = brackets(node, '"key":');
    return [keyLine(indent, node, `: ${open}`, key), ...nested, { before: indent + close + comma }];
  });
}
