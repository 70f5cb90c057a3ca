import { fieldPath } from './content.ts';
import type { DesignNode, Sheet } from './sheet.ts';

/** All that one node says of another. `from` needs `to`. */
export interface Link {
  from: string;
  to: string;
  kind: 'property' | 'dependency' | 'target';
  /** The paths of the fields that hold a reference. */
  fields: string[];
}

export interface Graph {
  nodes: DesignNode[];
  links: Link[];
  /** The container of each node that has one. */
  parents: Map<string, string>;
}

/** Terraform states no containment, so there a type holds those named after it: `x_vpc` holds `x_vpc_subnet`. */
export function canContain(outer: DesignNode, inner: DesignNode): boolean {
  if (outer.role !== 'element' || inner.role !== 'element') return false;
  const says = (node: DesignNode, kind: string, other: DesignNode): boolean =>
    node.place?.entry.relationships?.some(
      (each) => each.kind === kind && each.target === other.place?.entry.name,
    ) ?? false;
  return (
    says(inner, 'ContainedIn', outer) ||
    says(outer, 'Contains', inner) ||
    inner.type.startsWith(`${outer.type}_`)
  );
}

export function linksOf({ nodes, mentions }: Sheet): Link[] {
  const links = new Map<string, Link>();
  for (const { owner, target, role, path } of mentions) {
    if (owner === undefined || owner === target || !nodes.has(target)) continue;
    const key = `${owner}\n${target}`;
    const link = links.get(key) ?? {
      from: owner,
      to: target,
      kind: role === 'target' ? role : 'dependency',
      fields: [],
    };
    links.set(key, link);
    if (role !== 'property' && role !== 'fixed') continue;
    if (link.kind === 'dependency') link.kind = 'property';
    if (path.length > 0 && !link.fields.includes(fieldPath(path))) link.fields.push(fieldPath(path));
  }
  return [...links.values()];
}

/** The node's containers, innermost first. */
export function ancestorsOf(parents: ReadonlyMap<string, string>, id: string): string[] {
  const parent = parents.get(id);
  return parent === undefined ? [] : [parent, ...ancestorsOf(parents, parent)];
}

export function graphOf(sheet: Sheet): Graph {
  const links = linksOf(sheet);
  const parents = new Map<string, string>();
  const nodeOf = (id: string): DesignNode => sheet.nodes.get(id) as DesignNode;
  const nest = (inner: string, outer: string): void => {
    if (!canContain(nodeOf(outer), nodeOf(inner)) || ancestorsOf(parents, outer).includes(inner)) return;
    const earlier = parents.get(inner);
    if (earlier === undefined || canContain(nodeOf(earlier), nodeOf(outer))) parents.set(inner, outer);
  };
  for (const { from, to } of links) nest(from, to);
  return { nodes: [...sheet.nodes.values()], links, parents };
}

/** Everything that needs the node, directly or not, and the node itself. */
export function dependentsOf(links: readonly Link[], id: string): Set<string> {
  const found = new Set([id]);
  for (const known of found) for (const { from, to } of links) if (to === known) found.add(from);
  return found;
}
