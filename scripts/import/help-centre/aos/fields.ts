import { formatType, parseType } from '../../../../src/catalog/field-type.ts';
import { withoutAosPrefix } from '../../../../src/catalog/lookup.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import { readTypeName } from '../../prose/type-names.ts';
import type { Row } from '../blocks/block.ts';
import { splitCell } from '../cell-parts.ts';
import { readFlag } from '../labels.ts';
import type { PageReading } from '../reading.ts';
import { describeField } from '../row-field.ts';

type TypeFacts = Omit<Field, 'name'>;

/** A structure's name has no prefix. A name with one is a kind of id or name, which is text. */
function typeFacts(wording: string): TypeFacts {
  const { type, name } = readTypeName(wording);
  const withItem = (item: 'string' | 'object'): string => formatType({ ...parseType(type), item });
  if (name === undefined) return { type };
  if (name === 'ip') return { type, typeName: name, constraints: { format: 'ip' } };
  if (name === 'password' || name === 'secret') return { type, typeName: name, sensitive: true };
  const bare = withoutAosPrefix(name);
  if (bare === name)
    return name.includes('.') ? { type: withItem('object'), structure: name } : { type, typeName: name };
  const isText = /\.(?:Id|Name|PublicKey|SpecCode|PeriodType)$/.test(bare);
  return { type: isText ? withItem('string') : type, typeName: `HuaweiCloud.${bare}` };
}

/** A structure's table has no mark for a list, but its description may open with one. */
function isCalledList(meaning: string | undefined, wording: string): boolean {
  const text = meaning?.replace(wording, '').trim() ?? '';
  return /^(?:类型的?)?数组|^(?:an )?array\b/i.test(text);
}

export interface FieldTable {
  fields: Field[];
  /** Every row was understood. */
  isWhole: boolean;
}

export function readFields(
  rows: readonly Row[],
  owner: string,
  reading: PageReading,
  isOutput: boolean,
): FieldTable {
  let hasLostRow = false;
  const seen = new Set<string | undefined>();
  const fields = reading.fields(rows, owner, (name, row) => {
    seen.add(row.cells.name);
    const { type: typeCell, description = '' } = row.cells;
    if (isOutput && readFlag(typeCell) !== undefined) {
      reading.skip(
        row.line,
        `${owner}.${name}`,
        'The row is shaped like a property, but it is among the outputs.',
      );
      return undefined;
    }
    const { parts, ranOn } = splitCell(description, row.isCut);
    if (ranOn) {
      reading.skip(row.line, owner, `A row after "${name}" has lost its name.`);
      hasLostRow = true;
    }
    const isTypeCut = row.isCut && description === '';
    const wording = (isTypeCut ? undefined : typeCell) || (parts.type?.split('\n')[0] ?? '');
    const facts = typeFacts(wording);
    if (typeCell && facts.type && !facts.type.startsWith('list') && isCalledList(parts.meaning, wording)) {
      facts.type = `list(${facts.type})`;
    }
    return describeField({ name, ...facts }, row, parts, owner, reading);
  });
  return { fields, isWhole: !hasLostRow && rows.every(({ cells }) => seen.has(cells.name)) };
}
