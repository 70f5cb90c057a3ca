import { withoutAosPrefix } from '../../../../src/catalog/lookup.ts';
import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { CatalogView } from '../../../../src/catalog/view.ts';
import type { Edition } from '../editions.ts';

/** A structure's table that ends with its file was cut between rows if it lacks a field that is known. */
export function withDoubtedEnd({ entry, reading }: Edition, shipped: CatalogView | undefined): Edition {
  const last = reading.page.blocks.at(-1);
  if (entry.kind !== 'structure' || entry.coverage || last?.type !== 'table' || !last.isEndAssumed)
    return { entry, reading };
  const missing = shipped
    ?.get('structure', entry.name)
    ?.fields?.find(({ name, inferred }) => !inferred && !entry.fields?.some((field) => field.name === name));
  if (!missing) return { entry, reading };
  reading.skip(
    last.line,
    entry.name,
    `The file ends with no row for "${missing.name}", so it may be cut off.`,
  );
  return { entry: { ...entry, coverage: { fields: 'partial' } }, reading };
}

/** Links fields to the elements that their types name, and adds a bare entry for each structure with no page. */
export function linkAosEntries(entries: Entry[], shipped: CatalogView | undefined): Entry[] {
  const namesOf = (kind: Entry['kind']): string[] =>
    entries.filter((entry) => entry.kind === kind).map(({ name }) => name);
  const elements = new Set([...namesOf('element'), ...(shipped?.names('element') ?? [])]);
  const structures = new Set(namesOf('structure'));
  const unseen: Entry[] = [];
  for (const field of entries.flatMap(({ fields = [], outputs = [] }) => [...fields, ...outputs])) {
    const target = withoutAosPrefix(field.typeName ?? '').replace(/(?:\.All)?\.(?:Id|Name)$/, '');
    if (elements.has(target)) field.references = target;
    if (field.structure === undefined || structures.has(field.structure)) continue;
    const name = field.structure;
    structures.add(name);
    unseen.push({ name, kind: 'structure', service: name.split('.')[0], coverage: { fields: 'none' } });
  }
  return [...entries, ...unseen];
}
