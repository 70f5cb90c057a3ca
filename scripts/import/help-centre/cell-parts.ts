import { labelReader, wholeSentences } from './labels.ts';

const LABELS = {
  type: '参数类型|Type',
  meaning: '取值说明|参数解释|Value Description|Description|Definition',
  default: '默认值|缺省值|默认取值|Default(?: Value)?',
  constraint: '取值约束|约束限制|(?:Value )?Constraints?',
  suggestion: '使用建议|Suggestions?',
};
type Label = keyof typeof LABELS;
export type CellParts = Partial<Record<Label, string>> & { lead: string };

const labelOf = labelReader(LABELS);
export const CELL_LABEL = new RegExp(
  `((?<![A-Za-z])(?:${Object.values(LABELS).join('|')})|参数类型|取值说明|默认值|取值约束|使用建议)[ ]*[:：]`,
  'giu',
);

/** API pages print every label, and "N/A" under those that do not apply. */
const EMPTY_PART =
  /^(?:约束限制|取值范围|默认取值|Constraints|Range|Default Value) ?[:：]?\s*(?:不涉及|N\/A)[.。]?$/gm;
const RANGE_LABEL = /^((?:取值范围|Range) ?[:：])\n(?! *- )/gm;

export interface SplitCell {
  parts: CellParts;
  /** A second type label: the cell ran on into a row whose name was lost. */
  ranOn: boolean;
}

/** Splits a description cell at its labels. A cut-off ending is left out, as it may mislead. */
export function splitCell(cell: string, isCut = false): SplitCell {
  const text = cell.replace(EMPTY_PART, '').replace(RANGE_LABEL, '$1 ');
  // In lower case, these words belong to a sentence or an example, unless they open a line.
  const labels = [...text.matchAll(CELL_LABEL)].filter(
    ({ index, 1: word = '' }) =>
      !/^[a-z]/.test(word) || (text[index - 1] === '\n' && !/^(?:type|description)$/.test(word)),
  );
  const parts: CellParts = {
    lead: isCut && labels.length === 0 ? wholeSentences(text) : text.slice(0, labels[0]?.index).trim(),
  };
  for (const [position, { index, 0: whole, 1: word = '' }] of labels.entries()) {
    const label = labelOf(word) as Label;
    if (label === 'type' && parts.type !== undefined) return { parts, ranOn: true };
    const next = labels[position + 1];
    const value = text.slice(index + whole.length, next?.index).trim();
    // A type may have lost its "Array".
    const uncut = label === 'type' ? /^.*(?=\n)|^\S+(?= [^a])/i.exec(value)?.[0] : wholeSentences(value);
    parts[label] = [parts[label], isCut && !next ? uncut : value].filter(Boolean).join('\n');
  }
  return { parts, ranOn: false };
}
