// Turns `NAME[.FIELD...]` into the entry or field that it names, opening no entry but those on the way.
import { childFields, findEntry, findField, withoutAosPrefix } from '../catalog/lookup.ts';
import type { Entry } from '../catalog/model/entry.ts';
import type { Field } from '../catalog/model/field.ts';
import { nearMatches } from '../catalog/near-match.ts';
import type { FieldSection } from '../catalog/urls.ts';
import type { CatalogView } from '../catalog/view.ts';
import { ENTRY_KINDS, type EntryKind } from '../catalog/vocabulary.ts';
import { parseQuery } from './query.ts';

export interface NamedEntry {
  catalog: CatalogView;
  entry: Entry;
  /** What follows the entry's name. */
  path?: string;
}

export interface FoundField {
  field: Field;
  section: FieldSection;
  path: string;
}

function sectionsOf(entry: Entry): [FieldSection, readonly Field[]][] {
  return [
    ['field', entry.fields ?? []],
    ['output', entry.outputs ?? []],
    ...(entry.responses ?? []).map(({ fields = [] }): [FieldSection, Field[]] => ['response', fields]),
  ];
}

/** Fields come before outputs and responses. A prefix picks one, as in an anchor: `output:name`. */
export function fieldOfEntry(
  catalog: CatalogView,
  entry: Entry,
  path: string,
  only?: FieldSection,
): FoundField | undefined {
  for (const [section, fields] of sectionsOf(entry)) {
    const field = (only ?? section) === section ? findField(catalog, fields, path) : undefined;
    if (field) return { field, section, path };
  }
  const [, prefix, rest] = /^(output|response):(.+)/.exec(path) ?? [];
  return rest && !only ? fieldOfEntry(catalog, entry, rest, prefix as FieldSection) : undefined;
}

/** Each way to cut a dotted text in two, longest start first, beginning with no cut. */
function splits(text: string): { start: string; rest?: string }[] {
  const cuts = [...text.matchAll(/\./g)].reverse();
  return [
    { start: text },
    ...cuts.map(({ index }) => ({ start: text.slice(0, index), rest: text.slice(index + 1) || undefined })),
  ];
}

/** Names hold dots too, so several entries may fit. The longest name is first, and then an element. */
export function namedEntries(catalogs: readonly CatalogView[], name: string, kind?: EntryKind): NamedEntry[] {
  const query = parseQuery(name);
  const among = (text: string, only: EntryKind | undefined): NamedEntry[] =>
    splits(text).flatMap(({ start, rest }) =>
      (only ? [only] : ENTRY_KINDS).flatMap((candidate) =>
        catalogs.flatMap((catalog) => {
          const entry = findEntry(catalog, start, candidate);
          return entry ? [{ catalog, entry, path: rest }] : [];
        }),
      ),
    );
  const asWritten = among(query.text === query.typed ? name : query.text, kind ?? query.kind);
  return asWritten.length > 0 ? asWritten : among(name, kind);
}

/** The whole name again, with each near match in the place of its entry. */
export function nearEntries(catalogs: readonly CatalogView[], name: string, kind?: EntryKind): string[] {
  const names = new Set(
    catalogs.flatMap((catalog) => (kind ? [kind] : ENTRY_KINDS).flatMap((of) => catalog.names(of))),
  );
  for (const { start, rest } of splits(withoutAosPrefix(parseQuery(name).text))) {
    const near = nearMatches(start, names);
    if (near.length > 0) return near.map((entry) => (rest === undefined ? entry : `${entry}.${rest}`));
  }
  return [];
}

/** Where a path stops being right, and the names that it could have there. */
export function wrongStep({ catalog, entry, path = '' }: NamedEntry): {
  within: string;
  name: string;
  known: string[];
} {
  for (const { start, rest = '' } of splits(path).slice(1)) {
    const parent = fieldOfEntry(catalog, entry, start);
    if (!parent) continue;
    const known = (childFields(catalog, parent.field) ?? []).map(({ name }) => name);
    return { within: `${entry.name}.${start}`, name: rest.split('.')[0] as string, known };
  }
  const known = new Set(sectionsOf(entry).flatMap(([, fields]) => fields.map(({ name }) => name)));
  return { within: entry.name, name: path.split('.')[0] as string, known: [...known] };
}
