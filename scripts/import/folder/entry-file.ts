import { parseType } from '../../../src/catalog/field-type.ts';
import { type Entry, entrySchema } from '../../../src/catalog/model/entry.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import type { DataFile, DataPath } from '../../files/data-file.ts';
import type { Problem } from '../../files/problem.ts';
import { checkData, problemAt } from '../../files/yaml-file.ts';
import { patternFault } from '../prose/pattern-fault.ts';

export interface EntryFile {
  entry: Entry;
  problems: Problem[];
  /** Checked once the whole folder is known. */
  structureUses: { name: string; path: DataPath }[];
}

export function readEntryFile(data: DataFile): EntryFile {
  const entry = checkData(data, entrySchema);
  const result: EntryFile = { entry, problems: [], structureUses: [] };

  const visit = (fields: Field[] | undefined, listPath: DataPath): void => {
    const seen = new Set<string>();
    fields?.forEach((field, index) => {
      const path = [...listPath, index];
      const identity = `${field.in}:${field.name}`;
      if (seen.has(identity)) {
        result.problems.push(
          problemAt(data, [...path, 'name'], `The field "${field.name}" is listed twice.`),
        );
      }
      seen.add(identity);
      if (field.structure !== undefined) {
        result.structureUses.push({ name: field.structure, path: [...path, 'structure'] });
      }
      result.problems.push(...patternProblems(field, path, data));
      if (parseType(field.type).item === 'string' && !/\.json$/i.test(data.file))
        keepSpelling(field, path, data);
      visit(field.fields, [...path, 'fields']);
    });
  };
  visit(entry.fields, ['fields']);
  visit(entry.outputs, ['outputs']);
  for (const [index, { fields }] of (entry.responses ?? []).entries()) {
    visit(fields, ['responses', index, 'fields']);
  }
  return result;
}

function patternProblems(field: Field, path: DataPath, data: DataFile): Problem[] {
  return (['constraints', 'advisory'] as const).flatMap((key) => {
    const fault = patternFault(field[key]?.pattern);
    return fault ? [problemAt(data, [...path, key, 'pattern'], fault)] : [];
  });
}

/** The default `1.10` of a string field is not 1.1. */
function keepSpelling(field: Field, path: DataPath, data: DataFile): void {
  const spelt = <T>(value: T, ...rest: DataPath): T | string => {
    const text = typeof value === 'number' ? data.textAt([...path, ...rest]) : undefined;
    return text === undefined || text === String(value) ? value : text;
  };
  if (field.default !== undefined) field.default = spelt(field.default, 'default');
  for (const key of ['constraints', 'advisory'] as const) {
    const limits = field[key];
    if (limits?.values)
      limits.values = limits.values.map((value, index) => spelt(value, key, 'values', index));
  }
}
