import { COLUMN_WORD, type Column, columnOf, TABLE_HEADER } from '../labels.ts';
import type { Block, Table } from './block.ts';
import { scanRows, splitRows, trimCell } from './text-rows.ts';

const CAPTION_WORDS = String.raw`(?:表|Table) ?\d+`;
/** Any line above a row of dashes, whatever its columns are called. */
const PIPE_HEADER = String.raw`(?<=^|\n)[^\n|]{0,40}\|[^\n]{1,300}(?=\n[ |:]{0,20}-[ |:-]*\|[ |:-]*(?:\n|$))`;
const TABLE_START = new RegExp(
  String.raw`(?<=^|[\s|])(?:(${CAPTION_WORDS}(?:(?!${CAPTION_WORDS})[^\n|]){0,80}?)[\s|]+)?(${PIPE_HEADER}|${TABLE_HEADER})(?=[\s|]|$)`,
  'gi',
);
/** Another table's caption, a note, or the status that the next table belongs to. */
const AFTER_TABLE = new RegExp(
  String.raw`^[ >-]*(?:${CAPTION_WORDS}\s|(?:说明|须知|注意|NOTE|NOTICE)[:：]? *$|(?:状态码|Status code)[:：] *\d)`,
  'm',
);
/** A pipe table ends with the last row that a pipe closes. */
const AFTER_PIPE_TABLE = /(?<=\|[ \t]*\n)(?=\s*[^\s|])[^|]*$/;

/** The end of a text is seen when something follows it, and expected when nothing does on the page either. */
export type End = 'seen' | 'expected' | 'missing';

const linesIn = (text: string): number => text.split('\n').length - 1;

function tableOf(caption: string, header: string, body: string, line: number, end: End): Table {
  const separator = header.includes('\n') ? undefined : ['|', '\t'].find((mark) => header.includes(mark));
  const rowALine = separator && new RegExp(String.raw`\n[ |]*[^\s|:-][^\n|\t]*[${separator}] *\S`).test(body);
  const words = rowALine ? trimCell(header).split(separator) : header.match(new RegExp(COLUMN_WORD, 'gi'));
  const columns = words?.map(columnOf) ?? [];
  const rows = rowALine
    ? splitRows(columns, body, line, separator)
    : scanRows(columns as Column[], body, line);
  const trimmed = body.trimEnd();
  const endsLine = body.includes('\n', trimmed.length);
  const hasWholeRows =
    separator === '|' && (endsLine || trimmed.endsWith('|')) && Boolean(rows.at(-1)?.cells.description);
  const isWhole = end === 'seen' || (end === 'expected' && hasWholeRows);
  const last = rows.at(-1);
  if (last && !isWhole && !endsLine) last.isCut = true;
  return { type: 'table', caption, columns, rows, text: trimCell(body), anchors: [], isWhole, line };
}

/** Splits the text of one section into tables and the prose around them. */
export function tablesAndText(text: string, firstLine: number, end: End): Block[] {
  const blocks: Block[] = [];
  let line = firstLine;
  const addText = (prose: string): void => {
    if (/[^\s|]/.test(prose)) {
      const leading = /^(?:[ \t]*\n)*/.exec(prose)?.[0] ?? '';
      blocks.push({
        type: 'text',
        text: prose.slice(leading.length).trimEnd().replace(/\n\|$/, '').trimEnd(),
        line: line + linesIn(leading),
      });
    }
    line += linesIn(prose);
  };

  const starts = [...text.matchAll(TABLE_START)];
  addText(text.slice(0, starts[0]?.index));
  for (const [position, { index, 0: opening, 1: caption = '', 2: header = '' }] of starts.entries()) {
    const next = starts[position + 1];
    const rest = text.slice(index + opening.length, next?.index);
    const ends = [AFTER_TABLE, ...(/^[^\n]*\|[^\n]*$/.test(header) ? [AFTER_PIPE_TABLE] : [])].map((mark) =>
      rest.search(mark),
    );
    const body = rest.slice(0, Math.min(rest.length, ...ends.filter((offset) => offset >= 0)));
    line += linesIn(opening);
    blocks.push(
      tableOf(caption.trim(), header, body, line, next !== undefined || body !== rest ? 'seen' : end),
    );
    line += linesIn(body);
    addText(rest.slice(body.length));
  }
  return blocks;
}
