import { slug } from 'github-slugger';
import { isBlock } from './blocks.ts';
import type { Part } from './bullet.ts';
import { type Group, GroupReader, type Remark } from './groups.ts';
import { type Label, namesInHeading } from './label.ts';
import type { Page, Section } from './page.ts';

export interface FieldSections {
  groups: Group[];
  remarks: Remark[];
  /** The sections that list no fields. */
  prose: Section[];
}

const FLAGGED_BULLET = /^[*+-] +`\w+`[\s-]*\((?:Optional|Required)\b/m;

export function readFieldSections(page: Page): FieldSections {
  const result: FieldSections = { groups: [], remarks: [], prose: [] };
  let part: Part = 'arguments';
  for (const section of page.sections) {
    const { kind, title } = section;
    if (kind === 'arguments' || kind === 'attributes') part = kind;
    else if (kind !== 'timeouts' && !documentsBlock(section)) {
      result.prose.push(section);
      continue;
    }
    const label: Label | undefined =
      kind === part ? undefined : { names: [...namesInHeading(title)], anchors: [slug(title)] };
    if (kind === 'timeouts') label?.names.unshift('timeouts');
    const { groups, remarks } = new GroupReader(section, kind === 'timeouts' ? 'arguments' : part, label);
    result.groups = result.groups.concat(groups.filter(({ bullets }) => bullets.length > 0));
    result.remarks = result.remarks.concat(remarks);
  }
  return result;
}

/** Some pages give a nested block a main heading of its own. An import's identity lists fields too, but not these. */
function documentsBlock({ kind, title, blocks }: Section): boolean {
  if (kind !== 'other' || /^import/i.test(title)) return false;
  return (
    /^`[\w.]+`|\bblocks?$/i.test(title) ||
    blocks.some((block) => isBlock(block, 'list') && FLAGGED_BULLET.test(block.text))
  );
}
