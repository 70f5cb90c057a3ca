import type { Change } from '../catalog/diff/change.ts';
import type { FieldNode, FieldTree } from '../catalog/field-tree.ts';
import { flattenNodes } from '../catalog/field-tree.ts';
import { entryKey } from '../catalog/view.ts';

/** What `--since` found, by `entryKey`. */
export type ChangesByEntry = Map<string, Change[]>;

export function groupChanges(changes: readonly Change[]): ChangesByEntry {
  const groups: ChangesByEntry = new Map();
  for (const change of changes) {
    const key = entryKey(change.catalog, change.kind, change.entry);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(change);
  }
  return groups;
}

/** The field that a change is about, when the page shows it. */
export function changedNode(tree: FieldTree, { section, status, field }: Change): FieldNode | undefined {
  const inResponse = tree.responses.find(({ response }) => response.status === status)?.fields ?? [];
  const nodes = section && { field: tree.fields, output: tree.outputs, response: inResponse }[section];
  return flattenNodes(nodes ?? []).find(({ path }) => path === field);
}
