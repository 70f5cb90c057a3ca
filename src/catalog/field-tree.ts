import { childFields } from './lookup.ts';
import type { Entry, OperationResponse } from './model/entry.ts';
import type { Field } from './model/field.ts';
import { type FieldSection, fieldAnchor } from './urls.ts';
import type { CatalogView } from './view.ts';

/** A page shows this many fields at most, unless the entry itself holds more. It keeps a page under 1 MB. */
const PAGE_FIELD_BUDGET = 1200;

export interface FieldNode {
  field: Field;
  path: string;
  /** Unique within the entry's page. */
  anchor: string;
  /** An earlier field has the anchor that this one's path would give. */
  isRepeat: boolean;
  children: FieldNode[];
  /** Why the field's structure is linked and not shown in place. */
  cut?: 'cycle' | 'size';
}

export interface FieldTree {
  fields: FieldNode[];
  outputs: FieldNode[];
  responses: { response: OperationResponse; fields: FieldNode[] }[];
}

interface OpenNode {
  node: FieldNode;
  section: FieldSection;
  enclosingStructures: readonly string[];
}

/** The fields as an entry's page shows them. Structures open level by level until the budget is spent. */
export function fieldTree(catalog: CatalogView, entry: Entry): FieldTree {
  const anchors = new Set<string>();
  const queue: OpenNode[] = [];

  const addNodes = (
    fields: readonly Field[] | undefined,
    section: FieldSection,
    enclosingStructures: readonly string[] = entry.kind === 'structure' ? [entry.name] : [],
    prefix = '',
  ): FieldNode[] =>
    (fields ?? []).map((field) => {
      const path = prefix + field.name;
      const usual = fieldAnchor(section, path);
      const anchor = claim(anchors, usual);
      const node: FieldNode = { field, path, anchor, isRepeat: anchor !== usual, children: [] };
      if (field.fields) node.children = addNodes(field.fields, section, enclosingStructures, `${path}.`);
      else if (field.structure !== undefined) queue.push({ node, section, enclosingStructures });
      return node;
    });

  const tree: FieldTree = {
    fields: addNodes(entry.fields, 'field'),
    outputs: addNodes(entry.outputs, 'output'),
    responses: (entry.responses ?? []).map((response) => ({
      response,
      fields: addNodes(response.fields, 'response'),
    })),
  };

  for (const { node, section, enclosingStructures } of queue) {
    const structure = node.field.structure as string;
    const children = childFields(catalog, node.field) ?? [];
    if (enclosingStructures.includes(structure)) node.cut = 'cycle';
    else if (anchors.size + children.length > PAGE_FIELD_BUDGET) node.cut = 'size';
    else node.children = addNodes(children, section, [...enclosingStructures, structure], `${node.path}.`);
  }
  return tree;
}

/** A name can repeat: in a request's path and its body, or in two responses. */
function claim(taken: Set<string>, wanted: string): string {
  let anchor = wanted;
  for (let copy = 2; taken.has(anchor); copy++) anchor = `${wanted}:${copy}`;
  taken.add(anchor);
  return anchor;
}

/** Every node, each before its children. */
export function flattenNodes(nodes: readonly FieldNode[], into: FieldNode[] = []): FieldNode[] {
  for (const node of nodes) {
    into.push(node);
    flattenNodes(node.children, into);
  }
  return into;
}
