import { addTo } from '../catalog/add-to.ts';
import { structuresIn } from '../catalog/lookup.ts';
import type { Catalog } from '../catalog/model/catalog.ts';
import type { Entry } from '../catalog/model/entry.ts';
import { ENTRY_KINDS, type EntryKind } from '../catalog/vocabulary.ts';

/** The service of entries that name none. */
export const GENERAL_SERVICE = 'General';

export interface EntryName {
  kind: EntryKind;
  name: string;
}

export interface IncomingRelationship extends EntryName {
  relationship: string;
  inferred?: boolean;
}

/** How a catalog's entries hang together: what a page knows of other entries without opening them. */
export interface CatalogOutline {
  services: Map<string, EntryName[]>;
  /** By structure name. */
  usedBy: Map<string, EntryName[]>;
  /** By target name. */
  incoming: Map<string, IncomingRelationship[]>;
}

const { compare } = new Intl.Collator('en');

function structuresUsedBy({ fields, outputs, responses = [] }: Entry): Set<string> {
  const structures = structuresIn(outputs, structuresIn(fields));
  for (const response of responses) structuresIn(response.fields, structures);
  return structures;
}

/** A generated structure is reached from the entries that use it, and is listed nowhere. */
export function serviceOf(entry: Entry): string | undefined {
  return entry.generated ? undefined : (entry.service ?? GENERAL_SERVICE);
}

export function outlineOf({ info, entries }: Pick<Catalog, 'info' | 'entries'>): CatalogOutline {
  const { services, usedBy, incoming }: CatalogOutline = {
    services: new Map(),
    usedBy: new Map(),
    incoming: new Map(),
  };
  const ordered = entries.toSorted(
    (a, b) => ENTRY_KINDS.indexOf(a.kind) - ENTRY_KINDS.indexOf(b.kind) || compare(a.name, b.name),
  );
  for (const entry of ordered) {
    const { kind, name } = entry;
    const service = serviceOf(entry);
    if (service !== undefined) addTo(services, service, { kind, name });
    for (const structure of structuresUsedBy(entry)) addTo(usedBy, structure, { kind, name });
    for (const { kind: relationship, target, inferred } of entry.relationships ?? []) {
      if (kind === 'element' && target !== name)
        addTo(incoming, target, { kind, name, relationship, inferred });
    }
  }
  const listed = (info.services ?? []).map(({ name }) => name);
  const placeOf = (service: string): number =>
    listed.includes(service) ? listed.indexOf(service) : listed.length;
  const inOrder = [...services].sort(([a], [b]) => placeOf(a) - placeOf(b) || compare(a, b));
  return { services: new Map(inOrder), usedBy, incoming };
}

export function groupByKind(entries: readonly EntryName[]): [EntryKind, EntryName[]][] {
  const groups = new Map<EntryKind, EntryName[]>();
  for (const entry of entries) addTo(groups, entry.kind, entry);
  return [...groups];
}
