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
  const lines: SkeletonLine[] = [];
  const addNested = (opening: SkeletonLine, nested: readonly SkeletonLine[], close: string): void => {
    lines.push(opening);
    for (const line of nested) lines.push(line);
    lines.push({ before: indent + close });
  };
  for (const node of argumentNodes) {
    const equals = `${' '.repeat(width - node.field.name.length)} = `;
    const nested = hclLines(node.children, extent, `${indent}  `);
    if (nested.length === 0)
      lines.push(keyLine(indent, node, equals + hclLiteral(placeholderValue(node.field))));
    else {
      const { open, close } = brackets(node, 'key =');
      addNested(keyLine(indent, node, equals + open), nested, close);
    }
  }
  for (const node of settable) {
    if (!node.field.block) continue;
    if (lines.length > 0) lines.push({ before: '' });
    const opening = keyLine(indent, node, node.field.type?.startsWith('map') ? ' "key" {' : ' {');
    addNested(opening, hclLines(node.children, extent, `${indent}  `), '}');
  }
  return lines;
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
