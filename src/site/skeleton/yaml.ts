import type { FieldNode } from '../../catalog/field-tree.ts';
import { parseType } from '../../catalog/field-type.ts';
import { type Extent, keyLine, placeholderValue, type SkeletonLine, settableNodes } from './lines.ts';

export function yamlScalar(text: string): string {
  return /^[A-Za-z_][\w.:-]*$/.test(text) && !text.endsWith(':') ? text : JSON.stringify(text);
}

function nestedLines(node: FieldNode, extent: Extent, indent: string): SkeletonLine[] {
  const [collection] = parseType(node.field.type).collections;
  const lines = yamlLines(node.children, extent, collection ? `${indent}  ` : indent);
  const [first, ...rest] = lines;
  if (!first || !collection) return lines;
  return collection === 'map'
    ? [{ before: `${indent}key:` }, ...lines]
    : [{ ...first, before: `${indent}- ` }, ...rest];
}

export function yamlLines(nodes: readonly FieldNode[], extent: Extent, indent: string): SkeletonLine[] {
  return settableNodes(nodes, extent).flatMap((node) => {
    const nested = nestedLines(node, extent, `${indent}  `);
    const after = nested.length > 0 ? ':' : `: ${JSON.stringify(placeholderValue(node.field))}`;
    return [keyLine(indent, node, after, yamlScalar(node.field.name)), ...nested];
  });
}
