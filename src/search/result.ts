import { entryPage, type FieldSection, fieldAnchor } from '../catalog/urls.ts';
import type { EntryKind, Language } from '../catalog/vocabulary.ts';
import type { Match } from './matches.ts';
import type { IndexedEntries, SearchIndex } from './search-index.ts';

export interface SearchResult {
  catalog: string;
  kind: EntryKind;
  entry: string;
  /** The dotted path of a field or output. Absent for a whole entry. */
  field?: string;
  section?: FieldSection;
  service?: string;
  type?: string;
  required?: boolean;
  deprecated?: boolean;
  /** The HTML file that shows it, relative to the site. For a very deep field it is a structure's. */
  page: string;
  anchor?: string;
}

/** The wanted language if the catalog has pages in it, else the catalog's first. */
export function pageLanguage(languages: readonly Language[], wanted: Language): Language {
  return languages.includes(wanted) ? wanted : (languages[0] as Language);
}

export function resultOf(
  index: SearchIndex,
  { row, reached }: Omit<Match, 'cost'>,
  language: Language,
): SearchResult {
  const pageRow = index.entryRows[row] as number;
  const entryRow = reached?.entryRow ?? pageRow;
  const { catalog, kind, service, deprecated } = index.entryTrait(entryRow);
  const entries = index.catalogs.get(catalog) as IndexedEntries;
  const pageKind = index.entryTrait(pageRow).kind;
  const page = entryPage(
    entries,
    pageKind,
    index.name(pageRow),
    pageLanguage(entries.info.languages, language),
  );
  const result = { catalog, kind, entry: index.name(entryRow) };

  const field = index.fieldTrait(row);
  if (!field) return { ...result, service, deprecated, page };
  const path = index.path(row);
  return {
    ...result,
    field: reached?.path ?? path,
    section: field.section,
    service,
    type: field.type,
    required: field.required,
    deprecated: field.deprecated ?? deprecated,
    page,
    anchor: index.anchors.get(row) ?? fieldAnchor(field.section, path),
  };
}

/** The entry's name, then the field's path. `explain` and the search box both accept it. */
export function fullPath({ entry, field }: Pick<SearchResult, 'entry' | 'field'>): string {
  return field === undefined ? entry : `${entry}.${field}`;
}
