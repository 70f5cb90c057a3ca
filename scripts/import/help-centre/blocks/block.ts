import type { Column } from '../labels.ts';

/** HTML, Markdown and pasted text are all reduced to these. Their text is plain. */
export type Block = TextBlock | Table;

export interface TextBlock {
  /** A footer marks the end of a page's own content. */
  type: 'title' | 'heading' | 'text' | 'code' | 'footer';
  text: string;
  line?: number;
}

/** Words that are a link, or else bold. */
export interface Mark {
  text: string;
  href?: string;
}

export interface Row {
  cells: Partial<Record<Column, string>>;
  links: string[];
  marks?: Mark[];
  line?: number;
  /** The copy stops somewhere inside this row. */
  isCut?: boolean;
}

export interface Table {
  type: 'table';
  caption: string;
  /** Undefined stands for a column that is not understood. */
  columns: (Column | undefined)[];
  rows: Row[];
  /** All its cells, a row a line. */
  text: string;
  /** The ids that a link to it may use. */
  anchors: string[];
  /** Its end was seen, so no row is missing. */
  isWhole: boolean;
  /** The file ends after a whole row, as the page would, but so does a copy cut between rows. */
  isEndAssumed?: boolean;
  line?: number;
}

/** One page, or one fragment of a list of search results. */
export interface Page {
  file: string;
  blocks: Block[];
  isFragment?: boolean;
  address?: string;
}

export const CAPTION = /^(?:表|Table)\s*(\d+(?:-\d+)?)\s*/i;

/** Undoes the invisible characters of a copy, and the spaces that some copies put in names: `E CS .EIP`. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b-\u200d\ufeff\u00ad]/g, '')
    .replace(/[\u00a0\u3000]/g, ' ')
    .replace(/\b(?:([A-Z]) (?=CS \.))?([A-Z][A-Za-z0-9]+) \.(?=[A-Z])/g, '$1$2.')
    .replace(/(?<=HuaweiCloud\.) (?=[A-Z]\w*\.)/g, '');
}
