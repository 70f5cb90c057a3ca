import { findEntry, isComplete, structureOf } from '../../catalog/lookup.ts';
import type { Entry } from '../../catalog/model/entry.ts';
import type { Field } from '../../catalog/model/field.ts';
import type { CatalogView } from '../../catalog/view.ts';
import type { EntryKind } from '../../catalog/vocabulary.ts';
import type { ReferenceLink } from '../finding.ts';
import type { Severity } from '../reporter.ts';

/** Where in the reference a check stands: at an entry, or at a field somewhere inside it. */
export interface Place {
  catalog: CatalogView;
  entry: Entry;
  /** Dotted, from the entry. Absent at the entry itself. */
  path?: string;
  /** The fields inside it. Undefined when they are unknown. */
  fields: readonly Field[] | undefined;
  /** The entry or structure that lists those fields. */
  owner: Entry;
  /** It, or a field around it, is inferred. Findings then only warn. */
  inferred: boolean;
  /** Messages must not quote its value. */
  sensitive: boolean;
}

export interface FieldPlace extends Place {
  path: string;
  field: Field;
}

export function entryPlace(catalog: CatalogView, entry: Entry): Place {
  return { catalog, entry, fields: entry.fields ?? [], owner: entry, inferred: false, sensitive: false };
}

export function fieldPlace(parent: Place, field: Field): FieldPlace {
  const structure = field.fields ? undefined : structureOf(parent.catalog, field);
  return {
    catalog: parent.catalog,
    entry: parent.entry,
    path: pathInside(parent, field.name),
    field,
    fields: field.fields ?? structure?.fields,
    owner: structure ?? parent.owner,
    inferred: parent.inferred || field.inferred === true,
    sensitive: parent.sensitive || field.sensitive === true,
  };
}

export function pathInside({ path }: Place, name: string): string {
  return path === undefined ? name : `${path}.${name}`;
}

export function referenceTo({ catalog, entry, path }: Place, field = path): ReferenceLink {
  return { catalog: catalog.info.id, kind: entry.kind, entry: entry.name, ...(field && { field }) };
}

export function severityAt(place: Place): Severity {
  return place.inferred ? 'warning' : 'error';
}

export function listsEveryField(place: Place): boolean {
  return isComplete(place.owner, 'fields');
}

/** `ECS.CloudServer` or `ECS.CloudServer.nics` */
export function placeName({ entry, path }: Place): string {
  return path === undefined ? entry.name : `${entry.name}.${path}`;
}

/** The last catalog that has the type describes it. */
export function placeOfType(
  catalogs: readonly CatalogView[],
  kind: EntryKind,
  type: string,
): Place | undefined {
  for (const catalog of catalogs.toReversed()) {
    const entry = findEntry(catalog, type, kind);
    if (entry) return entryPlace(catalog, entry);
  }
  return undefined;
}
