import type { Element } from 'hast';
import { columnOf } from '../labels.ts';
import type { Mark, Row, Table } from './block.ts';
import { descendants, lineOf, named, plainText } from './html-text.ts';

const MAX_COLUMNS = 20;

/** A cell that spans rows or columns appears in each of them. */
function grid(table: Element): Element[][] {
  const spanning: { cell: Element; rowsLeft: number }[] = [];
  return descendants(table, named('tr')).map((row) => {
    const own = descendants(row, named('td', 'th')).flatMap((cell) =>
      Array<Element>(
        Math.min(Math.max(Math.trunc(Number(cell.properties.colSpan)) || 1, 1), MAX_COLUMNS),
      ).fill(cell),
    );
    const cells: Element[] = [];
    for (let column = 0; column < MAX_COLUMNS; column++) {
      const above = spanning[column];
      const isSpanned = above !== undefined && above.rowsLeft-- > 0;
      const cell = isSpanned ? above.cell : own.shift();
      if (!cell) break;
      if (!isSpanned) spanning[column] = { cell, rowsLeft: Number(cell.properties.rowSpan ?? 1) - 1 };
      cells.push(cell);
    }
    return cells;
  });
}

function marksOf(cell: Element | undefined): Mark[] {
  if (!cell) return [];
  const links = descendants(cell, ({ tagName, properties }) => tagName === 'a' && Boolean(properties.href));
  return [...links, ...descendants(cell, named('b', 'strong'))].map((element) => ({
    text: plainText([element]),
    href: element.properties.href?.toString(),
  }));
}

export function tableOf(table: Element, caption: string, anchors: string[], isWhole: boolean): Table {
  const lines = grid(table)
    .map((cells) => ({ cells, texts: cells.map((cell) => plainText([cell])) }))
    .filter(({ texts }) => texts.some(Boolean));
  // A title row may stand above the header.
  const headerAt = Math.max(
    0,
    lines.findIndex(({ texts }) => texts.filter(columnOf).length > 1),
  );
  const columns = lines[headerAt]?.texts.map(columnOf) ?? [];
  const rows = lines.slice(headerAt + 1).map(
    ({ cells, texts }, index, all): Row => ({
      cells: Object.fromEntries(columns.flatMap((column, at) => (column ? [[column, texts[at] ?? '']] : []))),
      links: cells.flatMap((cell) =>
        descendants(cell, named('a')).flatMap(({ properties }) => properties.href?.toString() ?? []),
      ),
      marks: marksOf(cells[columns.indexOf('description')]),
      line: lineOf(cells[0]),
      isCut: !isWhole && index === all.length - 1,
    }),
  );
  // A row that stops in its first cell may have only part of a name.
  if (!isWhole && lines.at(-1)?.cells.length === 1) rows.pop();
  const text = lines.map(({ texts }) => texts.join(' ')).join('\n');
  return { type: 'table', caption, columns, rows, text, anchors, isWhole, line: lineOf(table) };
}
