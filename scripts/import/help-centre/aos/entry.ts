import type { Table as TableName } from '../../../../src/catalog/lookup.ts';
import type { Coverage, Entry, Relationship } from '../../../../src/catalog/model/entry.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import type { Sample } from '../../../../src/catalog/model/sample.ts';
import { withoutUndefined } from '../../../../src/catalog/without-undefined.ts';
import type { Table } from '../blocks/block.ts';
import { isNone, RETIRED, type Section, wholeSentences } from '../labels.ts';
import { type PageReading, type PageSection, proseOf } from '../reading.ts';
import { readFields } from './fields.ts';
import { readRelationships } from './relationships.ts';

interface Listing<T> {
  items?: T[];
  coverage?: 'partial' | 'none';
}

const UNSEEN = { coverage: 'none' } as const;

function listing<T>(items: T[], isWhole: boolean): Listing<T> {
  if (isWhole) return { items };
  return items.length > 0 ? { items, coverage: 'partial' } : UNSEEN;
}

/** Some copies drop the one character that says "none", and leave a bare heading. */
function listsNothing({ blocks, isWhole, section }: PageSection): boolean {
  const text = blocks
    .map((block) => block.text)
    .join('')
    .trim();
  return text ? isNone(text) : isWhole && section !== 'properties' && section !== 'structure';
}

/** A copy of a printed page repeats the header after each page break. */
function continues(table: Table, other: Table): boolean {
  const isSameCaption =
    other.caption === '' || other.caption === table.caption || /续|continued/i.test(other.caption);
  return isSameCaption && other.columns.join() === table.columns.join();
}

function fieldListing(section: PageSection | undefined, owner: string, reading: PageReading): Listing<Field> {
  if (!section) return UNSEEN;
  if (listsNothing(section)) return { items: [] };
  const tables = section.blocks.filter((block): block is Table => block.type === 'table');
  const [table] = tables.filter(
    ({ columns }) => columns.includes('name') && (columns.includes('required') || columns.includes('type')),
  );
  const parts = tables.filter((other) => other === table || (table && continues(table, other)));
  for (const other of tables) {
    if (!parts.includes(other))
      reading.skip(
        other.line,
        owner,
        `The table ${other.caption ? `"${other.caption}" ` : ''}does not list its fields.`,
      );
  }
  if (tables.length === 0 && section.isWhole)
    reading.skip(section.blocks[0]?.line, owner, `No table was found under "${section.heading}".`);
  if (!table) return UNSEEN;
  const { fields, isWhole } = readFields(
    parts.flatMap(({ rows }) => rows),
    owner,
    reading,
    section.section === 'outputs',
  );
  return listing(fields, isWhole && parts.every((part) => part.isWhole) && fields.length > 0);
}

function relationshipListing(
  section: PageSection | undefined,
  owner: string,
  reading: PageReading,
): Listing<Relationship> {
  if (!section) return UNSEEN;
  if (listsNothing(section)) return { items: [] };
  const { relationships, isWhole } = readRelationships(section, owner, reading);
  const isEndSeen =
    section.isWhole || section.blocks.some((block) => block.type === 'table' && block.isWhole);
  // The last name may be cut short.
  if (!isEndSeen) relationships.pop();
  return listing(relationships, isWhole && isEndSeen && relationships.length > 0);
}

function readSamples(section: PageSection | undefined, owner: string, reading: PageReading): Sample[] {
  const blocks = section?.blocks ?? [];
  const code = blocks.filter(({ type }) => type === 'code');
  const candidates =
    code.length > 0
      ? code
      : blocks.flatMap((block) =>
          block.text
            .split(/^(?:样例|示例|Example) ?\d.*\n/m)
            .filter((text) => /^\s*(?:tosca_definitions_version|inputs|node_templates):/m.test(text))
            .map((text) => ({ ...block, text })),
        );
  return candidates.flatMap(({ text, line }) => {
    const isJson = /^\s*\{/.test(text);
    if (isJson || /\n +\S/.test(text))
      return {
        language: isJson ? 'json' : 'yaml',
        code: `${text.replace(/^\n+/, '').trimEnd()}\n`,
        imported: true,
      };
    reading.skip(line, owner, 'The sample has lost its line breaks or indentation.');
    return [];
  });
}

function introductionOf(section: PageSection | undefined, reading: PageReading): string {
  const text = proseOf(section?.blocks ?? []);
  return reading.page.isFragment && !section?.isWhole ? wholeSentences(text) : text;
}

export function aosEntry(name: string, sections: readonly PageSection[], reading: PageReading): Entry {
  const find = (wanted: Section): PageSection | undefined =>
    sections.findLast(({ section }) => section === wanted);
  const structure = find('structure');
  const isStructure = structure !== undefined && !find('description') && !find('properties');
  const fieldSection = isStructure ? structure : (find('properties') ?? structure);
  const listings = {
    fields: fieldListing(fieldSection, name, reading),
    ...(!isStructure && {
      outputs: fieldListing(find('outputs'), name, reading),
      relationships: relationshipListing(find('relationships'), name, reading),
    }),
  };
  const gaps = Object.entries(listings).flatMap(([table, { coverage }]) =>
    coverage ? [[table as TableName, coverage]] : [],
  );
  const hasTable = fieldSection?.blocks.some(({ type }) => type === 'table');
  const belowTable = hasTable ? proseOf(fieldSection?.blocks ?? []) : '';
  const samples = readSamples(find('sample'), name, reading);
  return withoutUndefined({
    name,
    kind: isStructure ? 'structure' : 'element',
    service: name.split('.')[0],
    ...reading.introduction(`${introductionOf(find('description'), reading)}\n${belowTable}`),
    coverage: gaps.length > 0 ? (Object.fromEntries(gaps) as Coverage) : undefined,
    unmarkedLists: isStructure || undefined,
    fields: listings.fields.items,
    outputs: listings.outputs?.items,
    relationships: listings.relationships?.items,
    samples: samples.length > 0 ? samples : undefined,
    sources: reading.sources,
  });
}

/** The page of a retired element is one paragraph. */
export function retiredEntry(name: string, notice: string, reading: PageReading): Entry | undefined {
  if (!RETIRED.test(notice)) return undefined;
  return withoutUndefined<Entry>({
    name,
    kind: 'element',
    service: name.split('.')[0],
    deprecated: { note: reading.text(notice) },
    coverage: { fields: 'none', outputs: 'none', relationships: 'none' },
    sources: reading.sources,
  });
}
