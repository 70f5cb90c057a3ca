import type { FieldNode } from '../../catalog/field-tree.ts';
import { AOS_PREFIX } from '../../catalog/lookup.ts';
import type { Entry } from '../../catalog/model/entry.ts';
import { fragment } from '../../catalog/urls.ts';
import type { Dialect, EntryKind } from '../../catalog/vocabulary.ts';
import { escapeHtml } from '../escape-html.ts';
import { hclLines, jsonLines } from './braces.ts';
import {
  type Extent,
  INSTANCE_NAME,
  keyLine,
  placeholderValue,
  type SkeletonLine,
  settableNodes,
} from './lines.ts';
import { yamlLines, yamlScalar } from './yaml.ts';

const HCL_KEYWORDS: Partial<Record<EntryKind, string>> = {
  element: 'resource',
  'data-source': 'data',
  ephemeral: 'ephemeral',
  provider: 'provider',
};

const plain = (...texts: string[]): SkeletonLine[] => texts.map((before) => ({ before }));

function nodeTemplate(
  entry: Entry,
  type: string,
  nodes: readonly FieldNode[],
  extent: Extent,
): SkeletonLine[] {
  const properties = yamlLines(nodes, extent, '      ');
  return [
    ...plain(
      entry.policy ? 'policies:' : 'node_templates:',
      `  ${INSTANCE_NAME}:`,
      `    type: ${yamlScalar(type)}`,
    ),
    ...(entry.policy ? plain('    targets: []') : []),
    ...(properties.length > 0 ? [...plain('    properties:'), ...properties] : []),
  ];
}

function hclBlock(
  entry: Entry,
  keyword: string,
  nodes: readonly FieldNode[],
  extent: Extent,
): SkeletonLine[] {
  const labels = entry.kind === 'provider' ? [entry.name] : [entry.name, INSTANCE_NAME];
  const header = `${keyword} ${labels.map((label) => JSON.stringify(label)).join(' ')} {`;
  return [...plain(header), ...hclLines(nodes, extent, '  '), ...plain('}')];
}

function httpRequest(
  { method, path }: NonNullable<Entry['http']>,
  nodes: readonly FieldNode[],
  extent: Extent,
): SkeletonLine[] {
  const placed = (place: string): FieldNode[] => nodes.filter(({ field }) => (field.in ?? 'body') === place);
  const value = ({ field }: FieldNode): string =>
    String(placeholderValue(field)).replace('[object Object]', '');
  const body = jsonLines(placed('body'), extent, '  ');
  return [
    ...plain(`${method} ${path}`),
    ...settableNodes(placed('query'), extent).map((node, index) =>
      keyLine(index ? '  &' : '  ?', node, `=${value(node)}`),
    ),
    ...settableNodes(placed('header'), extent).map((node) => keyLine('', node, `: ${value(node)}`)),
    ...(body.length > 0 ? [...plain('', '{'), ...body, ...plain('}')] : []),
  ];
}

/** A template for the entry, to fill in. Empty for an entry that is not written on its own. */
export function skeletonLines(
  dialect: Dialect,
  entry: Entry,
  nodes: readonly FieldNode[],
  extent: Extent,
): SkeletonLine[] {
  if (entry.http) return httpRequest(entry.http, nodes, extent);
  const keyword = HCL_KEYWORDS[entry.kind];
  if (dialect === 'terraform') return keyword ? hclBlock(entry, keyword, nodes, extent) : [];
  if (entry.kind !== 'element') return [];
  return nodeTemplate(entry, dialect === 'aos' ? AOS_PREFIX + entry.name : entry.name, nodes, extent);
}

export function skeletonHtml(lines: readonly SkeletonLine[]): string {
  return lines
    .map(({ before, key = '', anchor, after = '' }) => {
      const link =
        anchor === undefined ? '' : `<a href="${escapeHtml(fragment(anchor))}">${escapeHtml(key)}</a>`;
      return escapeHtml(before) + link + escapeHtml(after);
    })
    .join('\n');
}
