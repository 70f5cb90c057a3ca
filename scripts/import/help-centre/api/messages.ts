import { formatType, parseType } from '../../../../src/catalog/field-type.ts';
import type { OperationResponse } from '../../../../src/catalog/model/entry.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import { withoutUndefined } from '../../../../src/catalog/without-undefined.ts';
import { readTypeName } from '../../prose/type-names.ts';
import type { Table } from '../blocks/block.ts';
import type { Section } from '../labels.ts';
import type { PageReading, PageSection } from '../reading.ts';
import { isFieldTable, type TableIndex } from './tables.ts';

export interface Operation {
  name: string;
  path: string;
  sections: readonly PageSection[];
  reading: PageReading;
  index: TableIndex;
}

interface PlacedTable {
  table: Table;
  /** From a line such as "Status code: 200" above it. */
  status?: string;
}

/** The tables of a section that no row of another refers to. */
function outerTables({ sections, index }: Operation, wanted: Section): PlacedTable[] {
  let status: string | undefined;
  const placed = sections
    .flatMap(({ section, blocks }) => (section === wanted ? blocks : []))
    .flatMap((block) => {
      if (block.type === 'table') return isFieldTable(block) ? { table: block, status } : [];
      status = /(?:状态码|Status code)\s*[:：]\s*(\d{3})/i.exec(block.text)?.[1] ?? status;
      return [];
    });
  const inner = new Set<Table | undefined>();
  return placed.filter(({ table }) => {
    const isOuter = !inner.has(table);
    for (const row of table.rows) inner.add(index.innerTable(row, table));
    return isOuter;
  });
}

function placeByCaption({ caption }: Table): Field['in'] {
  if (/header|消息头|请求头|响应头/i.test(caption)) return 'header';
  if (/query|查询参数/i.test(caption)) return 'query';
  return /path|路径/i.test(caption) ? 'path' : undefined;
}

export function requestFields(operation: Operation): Field[] {
  const { name, path, index } = operation;
  const fields = new Map<string, Field>();
  const add = (table: Table, placeOf: (field: Field) => Field['in']): void => {
    for (const field of index.fieldsOf(table, name))
      fields.set(`${placeOf(field)}:${field.name}`, { ...field, in: placeOf(field) });
  };
  for (const { table } of outerTables(operation, 'uri')) {
    add(table, (field) => (path.includes(`{${field.name}}`) ? 'path' : (placeByCaption(table) ?? 'query')));
  }
  const tables = outerTables(operation, 'request').map(({ table }) => table);
  const body = tables.find((table) => !placeByCaption(table));
  for (const table of tables) {
    const place = table === body ? 'body' : placeByCaption(table);
    if (place) add(table, () => place);
  }
  return [...fields.values()];
}

/** A body that is a list or a map is one row with a stand-in for a name, such as "[element]". */
function bodyOf(table: Table, { name, index }: Operation): Pick<OperationResponse, 'type' | 'fields'> {
  const [row] = table.rows;
  if (table.rows.length !== 1 || !row || !/^[[［-]/.test(row.cells.name ?? ''))
    return { fields: index.fieldsOf(table, name) };
  index.used.add(table);
  const inner = index.innerTable(row, table);
  const { type } = readTypeName(row.cells.type ?? '');
  return inner
    ? { type: formatType({ ...parseType(type), item: 'object' }), fields: index.fieldsOf(inner, name) }
    : { type };
}

function listedStatuses({ sections, reading }: Operation): Map<string, OperationResponse> {
  const rows = sections
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => (block.type === 'table' ? block.rows : []));
  return new Map(
    rows.flatMap(({ cells }) => {
      const status = /^\d{3}/.exec(cells.status ?? '')?.[0];
      return status ? [[status, { status, description: reading.text(cells.description) }] as const] : [];
    }),
  );
}

export function responsesOf(operation: Operation): OperationResponse[] {
  const responses = listedStatuses(operation);
  const [success = '2XX', ...others] = [...responses.keys()].filter((status) => status.startsWith('2'));
  const statusOf = ({ caption }: Table): string => {
    if (/失败|错误|异常|error|fail/i.test(caption)) return 'default';
    return others.length === 0 ? success : '2XX';
  };
  const filled = new Set<string>();
  for (const { table, status = statusOf(table) } of outerTables(operation, 'response')) {
    const isHeader = placeByCaption(table) === 'header';
    if (filled.has(`${status}:${isHeader}`)) continue;
    filled.add(`${status}:${isHeader}`);
    const known = responses.get(status);
    const { type = known?.type, fields = [] } = bodyOf(table, operation);
    const all = [
      ...(known?.fields ?? []),
      ...fields.map((field): Field => (isHeader ? { ...field, in: 'header' } : field)),
    ];
    responses.set(status, { ...known, status, type, fields: all.length > 0 ? all : undefined });
  }
  return [...responses.values()].map(withoutUndefined).sort((a, b) => (a.status < b.status ? -1 : 1));
}
