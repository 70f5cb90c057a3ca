// Finds the rows of a table in a copy that has lost its markup.
import { type Column, ENTRY_NAME, GAP, readFlag, TYPE_LABEL } from '../labels.ts';
import type { Row, Table } from './block.ts';

const NAME = String.raw`(?<name>[A-Za-z_](?:[\w.:\-]{0,80}\w)?)`;
const FLAG = '(?<required>是|否|Yes|No|YES|NO|yes|no)';
const SCALAR =
  '(?:[Ss]tring|[Ii]nteger|[Bb]oolean|[Ff]loat|[Dd]ouble|[Nn]umber|[Ll]ong|[Oo]bject|[Dd]ict|int|ip|password|secret)s?';
const TYPE = String.raw`(?<type>(?:Map|Array|List)<\S+>|Array of (?:\w+ objects|\w+)|\w+ object|(?:${SCALAR}|${ENTRY_NAME})(?: ?数组| [Aa]rray)?|数组|Array)`;
/** These are words of sentences too, so they are types only in a cell of their own. */
const EVERYDAY_TYPE = 'list|array|map|bool|timestamp';
const CELL_END = String.raw`(?=[\s|]|$)`;
/** A sentence goes on in lower case after "Yes", and a description does not. */
const NOT_IN_SENTENCE = '(?!(?<=[A-Za-z])(?: [a-z]| ?$))';
const LINE_END = String.raw`(?=[ \t]*(?:[|\t\n]|$))`;

export const trimCell = (text: string): string =>
  text
    .split('\n')
    .map((line) =>
      line
        .replace(/^\s*\|[\s|]*/, '')
        .replace(/(?<![\s|])[\s|]*\|\s*$/, '')
        .trim(),
    )
    .filter(Boolean)
    .join('\n');

/** A row starts with the cells before its description. Some copies drop the flag, and some a linked type. */
function rowStart(columns: readonly Column[], body: string): RegExp {
  const isFlat = !body.trim().includes('\n');
  const before = isFlat ? String.raw`(?<=^|[\s|])` : String.raw`(?<=^|\n)[ \t|]*`;
  const end = isFlat || !/^[ \t|]*[\w.:-]+[ \t|]*$/m.test(body) ? CELL_END : LINE_END;
  if (columns[0] === 'status') return new RegExp(`${before}(?<status>[1-5]\\d\\d)${CELL_END}`, 'g');

  const hasFlags =
    columns.includes('required') &&
    new RegExp(`${before}${NAME}${GAP}(?:${TYPE}${GAP})?${FLAG.replace('required', 'flag')}${end}`).test(
      body,
    );
  const cells = columns.slice(1, -1).map((column) => {
    if (column === 'required')
      return hasFlags
        ? `${GAP}${FLAG}${end}${isFlat && !columns.includes('type') ? NOT_IN_SENTENCE : ''}`
        : '';
    // An output row can hold a stray flag in place of its type.
    const extras = [
      ...(columns.includes('required') ? [] : ['是|否']),
      ...(end === LINE_END ? [EVERYDAY_TYPE] : []),
    ];
    const type = `${GAP}${TYPE.replace(/\)$/, `${extras.map((words) => `|${words}`).join('')})`)}${end}`;
    return hasFlags && !isFlat ? `(?:${type})?` : type;
  });
  // With no flag and no type, a name is a line of its own, and the description's first line is no name.
  const rest = cells.join('') || String.raw`(?=[ \t|]*\n)(?<description>\s*(?!${TYPE_LABEL})[^\n]*)?`;
  return new RegExp(`${before}${NAME}${rest}`, 'g');
}

export function scanRows(columns: readonly Column[], body: string, line: number): Row[] {
  let starts = [...body.matchAll(rowStart(columns, body))];
  const typeLabel = new RegExp(TYPE_LABEL);
  if (!columns.includes('type') && typeLabel.test(body)) {
    // Each property states its type, which tells a row from words that only look like its start.
    starts = starts.filter((start, index, all) => {
      const isSure =
        /[是否]/.test(start.groups?.required ?? '') || (start.groups?.required && index === all.length - 1);
      return isSure || typeLabel.test(body.slice(start.index, all[index + 1]?.index));
    });
  }
  let counted = 0;
  let rowLine = line;
  return starts.map(({ index, 0: opening, groups = {} }, position) => {
    rowLine += body.slice(counted, index).split('\n').length - 1;
    counted = index;
    const rest = body.slice(index + opening.length, starts[position + 1]?.index);
    return {
      cells: { ...groups, description: trimCell((groups.description ?? '') + rest) },
      links: [],
      line: rowLine,
    };
  });
}

const withLineBreaks = (cell: string): string => trimCell(cell.replace(/<br\s*\/?>|<\/?p>/gi, '\n'));

const WHOLE_TYPE = new RegExp(`^${TYPE}$`);

/** Where a cell was dropped, the later ones have shifted left. A surplus separator belongs to the description. */
function cellsOf(columns: Table['columns'], parts: string[], separator: string): Row['cells'] {
  const isShort = parts.filter((part) => part.trim()).length < columns.length;
  const cells: Row['cells'] = {};
  for (const column of columns.slice(0, -1)) {
    const cell = parts[0]?.trim() ?? '';
    const isMisplaced =
      column === 'required' ? readFlag(cell) === undefined : column === 'type' && !WHOLE_TYPE.test(cell);
    if (isShort && cell && isMisplaced) continue;
    parts.shift();
    if (column) cells[column] = withLineBreaks(cell);
  }
  const last = columns.at(-1);
  return last ? { ...cells, [last]: withLineBreaks(parts.join(separator)) } : cells;
}

/** Reads a table that starts each row on a new line. */
export function splitRows(columns: Table['columns'], body: string, line: number, separator: string): Row[] {
  const rows: Row[] = [];
  for (const [offset, text] of body.split('\n').entries()) {
    if (!/[^\s|:-]/.test(text)) continue;
    const parts = (separator === '|' ? text.replace(/^\s*\|/, '') : text).split(separator);
    const last = rows.at(-1);
    // Where rows have a flag, a short line with none is from a table of values inside or below a cell.
    const isStray =
      last?.cells.required !== undefined &&
      parts.length < columns.length &&
      !parts.some((part) => readFlag(part) !== undefined || WHOLE_TYPE.test(part.trim()));
    if (parts.length > 1 && !isStray && /^[^\s:：]+(?::\w+)?$/.test(parts[0]?.trim() ?? '')) {
      rows.push({ cells: cellsOf(columns, parts, separator), links: [], line: line + offset });
    } else if (last) last.cells.description = `${last.cells.description ?? ''}\n${trimCell(text)}`.trim();
  }
  return rows;
}
