import { basename, dirname, join } from 'node:path';
import { formatType, parseType } from '../../../../src/catalog/field-type.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import { percentDecoded } from '../../../../src/catalog/urls.ts';
import { readTypeName } from '../../prose/type-names.ts';
import { CAPTION, type Row, type Table } from '../blocks/block.ts';
import { splitCell } from '../cell-parts.ts';
import type { PageReading } from '../reading.ts';
import { describeField } from '../row-field.ts';

/** Tables that refer to one another can expand without end. */
const MAX_FIELDS = 20_000;
const MAX_DEPTH = 20;

export const isFieldTable = (table: Table): boolean => table.columns.includes('name');

/** The field or type that a caption such as "Table 3 tags field description" starts with. */
export function subjectOf({ caption }: Table): string | undefined {
  return /^[A-Za-z_][\w:.-]*(?=$| ?(?:字段|参数|数据结构)| (?:field|object|data structure))/i.exec(
    caption.replace(CAPTION, ''),
  )?.[0];
}

/** The tables of all API pages, and the links between them. */
export class TableIndex {
  /** Tables that are entries of their own, with their names. */
  readonly structures = new Map<Table, string>();
  readonly used = new Set<Table>();
  private readonly readings = new Map<Table, PageReading>();
  private readonly byAnchor = new Map<string, Table>();
  private readonly byPage = new Map<PageReading, Table[]>();
  private readonly described = new Map<Table, [Field, Row][]>();
  private fieldsLeft = 0;
  private passedLimit?: string;

  add(reading: PageReading): Table[] {
    const tables = reading.page.blocks.filter(
      (block): block is Table => block.type === 'table' && isFieldTable(block),
    );
    this.byPage.set(reading, tables);
    for (const table of tables) {
      this.readings.set(table, reading);
      for (const anchor of table.anchors) this.byAnchor.set(`${reading.page.file}#${anchor}`, table);
    }
    return tables;
  }

  /** The table that describes the inside of a row: by its link, else by its number, type or name. */
  innerTable(row: Row, table: Table): Table | undefined {
    const reading = this.readings.get(table) as PageReading;
    const { file } = reading.page;
    const { type, name } = readTypeName(row.cells.type ?? '');
    if (!/^(?:object|any)$/.test(parseType(type).item) || (type === undefined && name === undefined))
      return undefined;
    const linked = row.links.map((link) => {
      const [path, anchor] = percentDecoded(link).split('#');
      return this.byAnchor.get(`${path ? join(dirname(file), basename(path)) : file}#${anchor}`);
    });
    if (row.links.some((link) => link.includes('#'))) return linked.find(Boolean);

    const others = this.byPage.get(reading)?.filter((other) => other !== table) ?? [];
    const later = others.slice(this.byPage.get(reading)?.indexOf(table));
    const number = /(?:表|Table) ?(\d+(?:-\d+)?)/.exec(row.cells.description ?? '')?.[1];
    return (
      [...later, ...others].find((other) => name !== undefined && subjectOf(other) === name) ??
      later.find((other) => subjectOf(other) === row.cells.name) ??
      // In a text copy, the number may be that of another page's table.
      later.find((other) => number !== undefined && CAPTION.exec(other.caption)?.[1] === number)
    );
  }

  fieldsOf(table: Table, owner: string): Field[] {
    this.fieldsLeft = MAX_FIELDS;
    this.passedLimit = undefined;
    const fields = this.expand(table, owner, []);
    if (this.passedLimit)
      this.readings
        .get(table)
        ?.skip(table.line, owner, `Its tables expand past the limit of ${this.passedLimit}.`);
    return fields;
  }

  private expand(table: Table, owner: string, enclosing: readonly Table[]): Field[] {
    this.used.add(table);
    this.fieldsLeft -= table.rows.length;
    return this.describe(table, owner).map(([field, row]) => {
      const inner = this.innerTable(row, table);
      if (!inner) return field;
      const { collections } = parseType(field.type);
      const isKeyed = collections.length === 0 && /每个key|each key/i.test(row.cells.description ?? '');
      const typed = {
        ...field,
        type: formatType({ collections: isKeyed ? ['map'] : collections, item: 'object' }),
      };
      const structure = this.structures.get(inner);
      if (structure !== undefined) return { ...typed, structure };
      const path = [...enclosing, table];
      if (path.includes(inner)) return typed;
      if (path.length <= MAX_DEPTH && this.fieldsLeft >= 0)
        return { ...typed, fields: this.expand(inner, `${owner}.${field.name}`, path) };
      this.passedLimit =
        this.fieldsLeft < 0 ? `${MAX_FIELDS.toLocaleString('en')} fields` : `${MAX_DEPTH} levels`;
      return typed;
    });
  }

  /** Each table is read once, so that its problems are reported once. */
  private describe(table: Table, owner: string): [Field, Row][] {
    const known = this.described.get(table);
    if (known) return known;
    const reading = this.readings.get(table) as PageReading;
    const described: [Field, Row][] = [];
    reading.fields(table.rows, owner, (name, row) => {
      const { type, name: typeName } = readTypeName(row.cells.type ?? '');
      const { parts } = splitCell(row.cells.description ?? '', row.isCut);
      const field = describeField({ name, type, typeName }, row, parts, owner, reading);
      described.push([field, row]);
      return field;
    });
    this.described.set(table, described);
    return described;
  }
}
