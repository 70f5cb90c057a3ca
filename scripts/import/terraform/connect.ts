import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { Field } from '../../../src/catalog/model/field.ts';

/** The fields on the path are copied, because the originals are remembered for the next import. */
export function setReference(entry: Entry, path: string, target: string): void {
  const copy = (fields: Field[] = [], [name, ...rest]: string[]): Field[] =>
    fields.map((field) => {
      if (field.name !== name) return field;
      return rest.length > 0
        ? { ...field, fields: copy(field.fields, rest) }
        : { ...field, references: target };
    });
  entry.fields = copy(entry.fields, path.split('.'));
}

export function addDependency(entry: Entry, target: string, path: string): void {
  entry.relationships ??= [];
  if (entry.relationships.some((known) => known.target === target)) return;
  entry.relationships.push({
    kind: 'DependsOn',
    target,
    description: { en: `Through \`${path}\`.` },
    inferred: true,
  });
}
