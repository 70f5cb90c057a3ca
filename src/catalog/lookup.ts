import type { Entry } from './model/entry.ts';
import type { Field } from './model/field.ts';
import type { Text } from './model/text.ts';
import type { CatalogView } from './view.ts';
import { ENTRY_KINDS, type EntryKind } from './vocabulary.ts';

/** The usual one of the two prefixes that an AOS name may have. */
export const AOS_PREFIX = 'HuaweiCloud.';

export function withoutAosPrefix(name: string): string {
  return name.replace(/^(?:HuaweiCloud|Cloud)\./, '');
}

/** With no kind, an element is preferred. */
export function findEntry(catalog: CatalogView, name: string, kind?: EntryKind): Entry | undefined {
  const storedName = catalog.info.dialect === 'aos' ? withoutAosPrefix(name) : name;
  for (const candidate of kind ? [kind] : ENTRY_KINDS) {
    const entry = catalog.get(candidate, storedName) ?? findByAlias(catalog, candidate, storedName);
    if (entry) return entry;
  }
  return undefined;
}

/** Only entries whose name differs in case alone are opened, so a miss never loads the whole catalog. */
function findByAlias(catalog: CatalogView, kind: EntryKind, alias: string): Entry | undefined {
  const lowerCase = alias.toLowerCase();
  return catalog
    .names(kind)
    .filter((name) => name.length === alias.length && name.toLowerCase() === lowerCase)
    .map((name) => catalog.get(kind, name))
    .find((entry) => entry?.aliases?.includes(alias));
}

export function findServiceTitle({ info }: CatalogView, service: string | undefined): Text | undefined {
  return info.services?.find(({ name }) => name === service)?.title;
}

export function structureOf(catalog: CatalogView, field: Field): Entry | undefined {
  return field.structure === undefined ? undefined : catalog.get('structure', field.structure);
}

/** The name to show as the field's type. A generated structure's would mislead. */
export function structureName(catalog: CatalogView, field: Field): string | undefined {
  const structure = structureOf(catalog, field);
  return structure?.generated ? undefined : structure?.name;
}

/** The fields inside an object, inline or from its structure. Undefined when they are unknown. */
export function childFields(catalog: CatalogView, field: Field): Field[] | undefined {
  return field.fields ?? structureOf(catalog, field)?.fields;
}

/** The structures that these fields, or those written inside them, refer to. */
export function structuresIn(fields: readonly Field[] | undefined, into = new Set<string>()): Set<string> {
  for (const field of fields ?? []) {
    if (field.structure !== undefined) into.add(field.structure);
    if (field.fields) structuresIn(field.fields, into);
  }
  return into;
}

/** Follows a dotted path through structures. A field's own name may hold dots. */
export function findField(
  catalog: CatalogView,
  fields: readonly Field[] | undefined,
  path: string,
): Field | undefined {
  const exact = fields?.find((field) => field.name === path);
  if (exact) return exact;
  for (const field of fields ?? []) {
    if (!path.startsWith(`${field.name}.`)) continue;
    const found = findField(catalog, childFields(catalog, field), path.slice(field.name.length + 1));
    if (found) return found;
  }
  return undefined;
}

export const TABLES = ['fields', 'outputs', 'relationships'] as const;
export type Table = (typeof TABLES)[number];

export function isComplete(entry: Entry, table: Table): boolean {
  return (entry.coverage?.[table] ?? 'complete') === 'complete';
}

export function incompleteTables(entry: Entry): Table[] {
  return TABLES.filter((table) => !isComplete(entry, table));
}
