import type { CatalogView } from '../../catalog/view.ts';
import { placeOfType } from '../../check/fields/place.ts';
import {
  attributeOf,
  type Block,
  type Body,
  blocksOf,
  type Name,
  stringOf,
} from '../../check/hcl/syntax/tree.ts';
import type { Path } from '../content.ts';
import type { DeclaredInput, DesignNode, Mention } from '../sheet.ts';
import { bodyContent, visitReferences } from './read.ts';

export interface Declarations {
  nodes: Map<string, DesignNode>;
  mentions: Mention[];
  inputs: Map<string, DeclaredInput>;
}

const ROLES = new Map<string, DesignNode['role']>([
  ['resource', 'element'],
  ['data', 'data'],
  ['module', 'module'],
]);
/** Other arguments may read `count.index` or `each`, so these cannot simply go. */
const STRUCTURAL = ['count', 'for_each', 'lifecycle'];

function roleOfMention(path: Path | undefined): Mention['role'] {
  if (!path || STRUCTURAL.includes(path[0] as string)) return 'fixed';
  return path[0] === 'depends_on' ? 'dependency' : 'property';
}

export function addressOf({ type, role }: Pick<DesignNode, 'type' | 'role'>, name: string): string {
  return `${role === 'data' ? 'data.' : ''}${type}.${name}`;
}

function nodeOf(text: string, block: Block, catalogs: readonly CatalogView[]): DesignNode | undefined {
  const role = ROLES.get(block.type.text);
  const label = block.labels[role === 'module' ? 0 : 1];
  if (!role || !label) return undefined;
  const type = role === 'module' ? role : (block.labels[0] as Name).text;
  const place = placeOfType(catalogs, role === 'data' ? 'data-source' : 'element', type);
  return {
    id: addressOf({ type, role }, label.text),
    name: label.text,
    type,
    role,
    place,
    span: { from: block.from, to: block.to },
    nameSpan: label,
    properties: bodyContent(text, block.body, place),
  };
}

function inputsIn(root: Body, mentions: readonly Mention[]): Map<string, DeclaredInput> {
  const used = new Set(mentions.map(({ target }) => target));
  const inputs = blocksOf(root, 'variable').map(({ labels: [label], body }) => ({
    name: label?.text ?? '',
    description: stringOf(attributeOf(body, 'description')?.value),
    hasDefault: Boolean(attributeOf(body, 'default')),
    isUsed: used.has(`var.${label?.text}`),
  }));
  return new Map(inputs.map((input) => [input.name, input]));
}

/** Undefined if two blocks have one address, because an edit could not tell which is meant. */
export function declarationsIn(
  text: string,
  root: Body,
  catalogs: readonly CatalogView[],
): Declarations | undefined {
  const nodes = new Map<string, DesignNode>();
  const mentions: Mention[] = [];
  for (const [index, block] of root.blocks.entries()) {
    const node = nodeOf(text, block, catalogs);
    if (node && nodes.has(node.id)) return undefined;
    if (node) nodes.set(node.id, node);
    visitReferences(block.body, node?.place, [], ({ address, names }, path) => {
      const mention = { target: address, span: names.at(-1) as Name };
      if (node) mentions.push({ ...mention, owner: node.id, role: roleOfMention(path), path: path ?? [] });
      else
        mentions.push({ ...mention, role: block.type.text === 'output' ? 'output' : 'fixed', path: [index] });
    });
  }
  return { nodes, mentions, inputs: inputsIn(root, mentions) };
}
