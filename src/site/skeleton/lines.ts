import type { FieldNode } from '../../catalog/field-tree.ts';
import { parseType } from '../../catalog/field-type.ts';
import type { Field } from '../../catalog/model/field.ts';

/** A line of a skeleton. Its key links to the field with that anchor. */
export interface SkeletonLine {
  before: string;
  key?: string;
  anchor?: string;
  after?: string;
}

export type Extent = 'minimal' | 'full';

/** The name that skeletons and references give to an instance of the entry. */
export const INSTANCE_NAME = 'example';

export function settableNodes(nodes: readonly FieldNode[], extent: Extent): FieldNode[] {
  return extent === 'full'
    ? requiredFirst(nodes.filter(({ field }) => !field.readOnly && !field.deprecated))
    : nodes.filter(({ field }) => field.required && field.default === undefined);
}

export function requiredFirst(nodes: readonly FieldNode[]): FieldNode[] {
  return [...nodes.filter(({ field }) => field.required), ...nodes.filter(({ field }) => !field.required)];
}

const EMPTY_VALUES = { string: '', any: '', integer: 0, number: 0, boolean: false, object: {} };

/** The default, else a value that the limits name, else an empty one of the right type. */
export function placeholderValue(field: Field): unknown {
  if (field.default !== undefined) return field.default;
  const { collections, item } = parseType(field.type);
  if (collections.length > 0) return collections[0] === 'map' ? {} : [];
  const { constraints, advisory } = field;
  const lowest = item === 'integer' || item === 'number' ? (constraints?.min ?? advisory?.min) : undefined;
  return (constraints?.values ?? advisory?.values)?.[0] ?? lowest ?? EMPTY_VALUES[item];
}

export function keyLine(before: string, node: FieldNode, after: string, key = node.field.name): SkeletonLine {
  return { before, key, anchor: node.anchor, after };
}
