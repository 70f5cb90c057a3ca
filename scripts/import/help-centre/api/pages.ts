import { basename, extname } from 'node:path';
import type { Entry } from '../../../../src/catalog/model/entry.ts';
import { withoutUndefined } from '../../../../src/catalog/without-undefined.ts';
import type { ImportReport } from '../../importer.ts';
import { CAPTION, type Page, type Table } from '../blocks/block.ts';
import type { Edition } from '../editions.ts';
import { isAosSection } from '../labels.ts';
import { PageReading, type PageSection, proseOf, sectionsOf } from '../reading.ts';
import { operationEntry, requestLineOf } from './operation.ts';
import { isFieldTable, subjectOf, TableIndex } from './tables.ts';

const PAGE_FURNITURE = /^(?:更新时间|Updated on|查看PDF|View PDF|分享|Share|在线调试|CLI示例)/i;

interface ApiPage {
  reading: PageReading;
  sections: PageSection[];
  tables: Table[];
  title: string;
  http: Entry['http'];
}

/** An operation, or a page of the structures that operations share. */
export function isApiPage(page: Page): boolean {
  const sections = sectionsOf(page.blocks);
  if (requestLineOf(sections)) return true;
  if (page.isFragment || sections.some(({ section }) => isAosSection(section))) return false;
  return page.blocks.some((block) => block.type === 'table' && isFieldTable(block) && subjectOf(block));
}

function titleOf({ file, blocks }: Page, sections: PageSection[]): string {
  const lastLine = proseOf(sections[0]?.blocks ?? [])
    .split('\n')
    .findLast((line) => line.trim() && !PAGE_FURNITURE.test(line));
  const title =
    blocks.find(({ type }) => type === 'title')?.text ?? lastLine ?? basename(file, extname(file));
  return title.replace(/\s+/g, ' ').trim();
}

const requestOf = ({ http }: ApiPage): string => `${http?.method} ${http?.path}`;
const topicOf = ({ reading }: ApiPage): string =>
  basename(reading.page.file).replace(/^(?:zh-cn|en-us)_|\.\w+$/g, '');

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

/** A Chinese page takes the name of its English twin. Several operations can share a request line. */
function operationNames(pages: readonly ApiPage[]): Map<ApiPage, string> {
  const byRequest = groupBy(pages, requestOf);
  const titled = pages.map((page) => {
    const alike = byRequest.get(requestOf(page)) ?? [];
    const english = alike.filter(({ reading }) => reading.language === 'en');
    const isOnlyPair = alike.length === 2 && english.length === 1;
    const twin =
      page.reading.language === 'zh' &&
      english.find((other) => isOnlyPair || topicOf(other) === topicOf(page));
    const { title } = twin || page;
    return { page, name: / - ([A-Z][A-Za-z0-9]+)$/.exec(title)?.[1] ?? title };
  });
  const byName = groupBy(titled, ({ name }) => name);
  return new Map(
    titled.map(({ page, name }) => {
      const isShared = byName.get(name)?.some((other) => requestOf(other.page) !== requestOf(page));
      return [page, isShared ? `${name} (${requestOf(page)})` : name];
    }),
  );
}

/** A structure is named by its caption's subject, or by the whole caption where subjects repeat. */
function nameStructures(pages: readonly ApiPage[], index: TableIndex): void {
  const tables = pages.flatMap(({ tables, title, reading }) =>
    tables.map((table) => ({ table, title, language: reading.language })),
  );
  const bySubject = groupBy(tables, ({ table, language }) => `${language}:${subjectOf(table)}`);
  const taken = new Set<string>();
  for (const { table, title, language } of tables) {
    const subject = subjectOf(table);
    const caption = table.caption
      .replace(CAPTION, '')
      .replace(/ field description|字段(?:数据结构)?说明/i, '')
      .trim();
    const wanted =
      subject && bySubject.get(`${language}:${subject}`)?.length === 1 ? subject : caption || title;
    let name = wanted;
    for (let copy = 2; taken.has(`${language}:${name}`); copy++) name = `${wanted} ${copy}`;
    taken.add(`${language}:${name}`);
    index.structures.set(table, name);
  }
}

function structureOf(name: string, table: Table, reading: PageReading, index: TableIndex): Edition {
  const entry: Entry = {
    name,
    kind: 'structure',
    summary: reading.text(table.caption.replace(CAPTION, '')),
    coverage: table.isWhole ? undefined : { fields: 'partial' },
    fields: index.fieldsOf(table, name),
    sources: reading.sources,
  };
  return { reading, entry: withoutUndefined(entry) };
}

export function readApiPages(pages: readonly Page[], report: ImportReport): Edition[] {
  const index = new TableIndex();
  const all = pages.map((page): ApiPage => {
    const reading = new PageReading(page, report);
    const sections = sectionsOf(page.blocks);
    return {
      reading,
      sections,
      tables: index.add(reading),
      title: titleOf(page, sections),
      http: requestLineOf(sections),
    };
  });
  const structurePages = all.filter(({ http }) => !http);
  nameStructures(structurePages, index);

  const names = operationNames(all.filter(({ http }) => http));
  const operations = [...names].map(([{ reading, sections, title, http }, name]) => ({
    reading,
    entry: operationEntry({ name, path: http?.path ?? '', sections, reading, index }, title, http),
  }));
  const structures = structurePages.flatMap(({ reading, tables }) =>
    tables.map((table) => structureOf(index.structures.get(table) as string, table, reading, index)),
  );
  const unplaced = [...names].flatMap(([{ reading, tables, title }, operation]) =>
    tables.flatMap((table, position) => {
      if (index.used.has(table)) return [];
      const name = `${subjectOf(table) ?? `Table ${position + 1}`} (${operation})`;
      const message = `No field refers to the table "${table.caption}", so it is kept apart as the structure "${name}".`;
      reading.skip(table.line, title, message);
      return structureOf(name, table, reading, index);
    }),
  );
  return [...operations, ...structures, ...unplaced];
}
