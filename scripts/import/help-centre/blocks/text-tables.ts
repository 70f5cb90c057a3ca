import { CELL_LABEL } from '../cell-parts.ts';
import { COLUMN_WORD, type Column, columnOf, TABLE_HEADER, TYPE_LABEL } from '../labels.ts';
import type { Block, Table } from './block.ts';
import { scanRows, splitRows, trimCell } from './text-rows.ts';

const CAPTION_WORDS = String.raw`(?:表|Table) ?\d+`;
/** Any line above a row of dashes, whatever its columns are called. */
const PIPE_HEADER = String.raw`(?<=^|\n)[^\n|]{0,40}\|[^\n]{1,300}(?=\n[ |:]{0,20}-[ |:-]*\|[ |:-]*(?:\n|$))`;
const TABLE_START = new RegExp(
  String.raw`(?<=^|[\s|])(?:(${CAPTION_WORDS}(?:(?!${CAPTION_WORDS})[^\n|]){0,80}?)[\s|]+)?(${PIPE_HEADER}|${TABLE_HEADER})(?=[\s|]|$)`,
  'gi',
);
/** Another table's caption, unlike a sentence about it, or the status that the next table belongs to. */
const AFTER_TABLE = new RegExp(
  String.raw`^[ >-]*(?:${CAPTION_WORDS}\s(?![^\n]{0,300}[.。] *$)|(?:状态码|Status code)[:：] *\d)`,
  'm',
);
/** A note, or the header of a table of values. A cell may hold these too. */
const ASIDE =
  /^[ >-]*(?:说明|须知|注意|NOTE|NOTICE)[:：]? *$|^[ |]*(?:取值|值|权限|选项|Value|Option|Permission)[ |]*[\t\n][\s|]*(?:描述|说明|含义|Description|Meaning)[ |]*$/gm;
/** A pipe table ends with the last row that a pipe closes. */
const AFTER_PIPE_TABLE = /(?<=\|[ \t]*\n)(?=\s*[^\s|])[^|]*$/;

/** The end of a text is seen when something follows it, and expected when nothing does on the page either. */
export type End = 'seen' | 'expected' | 'missing';

const HAS_TYPE = new RegExp(TYPE_LABEL);

const linesIn = (text: string): number => text.split('\n').length - 1;

/** Where the table's own rows end: at a caption, or at the first aside that no further row follows. */
function bodyLength(header: string, rest: string): number {
  const marks = [AFTER_TABLE, ...(/^[^\n]*\|[^\n]*$/.test(header) ? [AFTER_PIPE_TABLE] : [])];
  const length = Math.min(rest.length, ...marks.map((mark) => rest.search(mark)).filter((at) => at >= 0));
  const body = rest.slice(0, length);
  const asides = [...body.matchAll(ASIDE)];
  if (asides.length === 0) return length;
  const lastRow = tableOf('', header, body, 0, 'seen').rows.findLast(
    ({ cells }) => cells.required || cells.type || cells.status || HAS_TYPE.test(cells.description ?? ''),
  );
  const rowStart = body.split('\n', lastRow?.line ?? 0).join('\n').length;
  const lastLabel = [...body.matchAll(CELL_LABEL)].at(-1)?.index ?? 0;
  return asides.find(({ index }) => index > Math.max(rowStart, lastLabel))?.index ?? length;
}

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
  const isEndAssumed = isWhole && end !== 'seen';
  return {
    type: 'table',
    caption,
    columns,
    rows,
    text: trimCell(body),
    anchors: [],
    isWhole,
    isEndAssumed,
    line,
  };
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
    const body = rest.slice(0, bodyLength(header, rest));
    // A copy may stop inside a cell's note, so an aside does not show that the table is over.
    const isFollowed =
      body !== rest && (rest.slice(body.length).search(ASIDE) !== 0 || body.trimEnd().endsWith('|'));
    line += linesIn(opening);
    blocks.push(tableOf(caption.trim(), header, body, line, next !== undefined || isFollowed ? 'seen' : end));
    line += linesIn(body);
    addText(rest.slice(body.length));
  }
  return blocks;
}
