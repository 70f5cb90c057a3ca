import type { FieldNode, FieldTree } from '../catalog/field-tree.ts';
import type { FieldSection } from '../catalog/urls.ts';
import type { FieldTrait } from './index-data.ts';
import { chineseOf, hasChinese } from './words.ts';

export interface ShownField {
  node: FieldNode;
  section: FieldSection;
  depth: number;
}

/** What the fields of one page add to the index, as plain data that a build can keep. A place counts those fields. */
export interface PageRows {
  names: string[];
  /** Empty where the type is unknown. */
  types: string[];
  /** All of each trait but its type, as a number. */
  variants: number[];
  anchors: [place: number, anchor: string][];
  cuts: [place: number, structure: string][];
  chinese: [place: number, markdown: string][];
  /** The other entries that went into these rows. */
  structures: string[];
}

const SECTIONS: readonly FieldSection[] = ['field', 'output', 'response'];
const [DEPRECATED, REQUIRED, FLAGS] = [1, 2, 4];

function variantOf({ node: { field }, section, depth }: ShownField): number {
  const flags = (field.required ? REQUIRED : 0) + (field.deprecated ? DEPRECATED : 0);
  return (depth * SECTIONS.length + SECTIONS.indexOf(section)) * FLAGS + flags;
}

export function fieldTrait(type: string, variant: number): FieldTrait {
  const position = Math.floor(variant / FLAGS);
  return {
    depth: Math.floor(position / SECTIONS.length),
    section: SECTIONS[position % SECTIONS.length] as FieldSection,
    type: type || undefined,
    required: (variant & REQUIRED) > 0 || undefined,
    deprecated: (variant & DEPRECATED) > 0 || undefined,
  };
}

/** The fields that an entry's page shows, parents first. */
export function shownFields(tree: FieldTree): ShownField[] {
  const fields: ShownField[] = [];
  const add = (nodes: readonly FieldNode[], section: FieldSection, depth = 1): void => {
    for (const node of nodes) {
      fields.push({ node, section, depth });
      add(node.children, section, depth + 1);
    }
  };
  add(tree.fields, 'field');
  add(tree.outputs, 'output');
  for (const response of tree.responses) add(response.fields, 'response');
  return fields;
}

export function pageRows(fields: readonly ShownField[]): PageRows {
  const rows: PageRows = {
    names: [],
    types: [],
    variants: [],
    anchors: [],
    cuts: [],
    chinese: [],
    structures: [],
  };
  fields.forEach((shown, place) => {
    const { field, anchor, isRepeat, cut } = shown.node;
    const { name, type = '', structure } = field;
    rows.names.push(name);
    rows.types.push(type);
    rows.variants.push(variantOf(shown));
    if (isRepeat) rows.anchors.push([place, anchor]);
    if (cut) rows.cuts.push([place, structure as string]);
    if (structure !== undefined && !rows.structures.includes(structure)) rows.structures.push(structure);
    const description = chineseOf(field.description);
    if (hasChinese(name)) rows.chinese.push([place, description ? `${name} ${description}` : name]);
    else if (description) rows.chinese.push([place, description]);
  });
  return rows;
}
