import { incompleteTables } from '../../../src/catalog/lookup.ts';
import { nearMatches } from '../../../src/catalog/near-match.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import type { EntryKind } from '../../../src/catalog/vocabulary.ts';
import { fullPath } from '../../../src/search/result.ts';
import {
  type FoundField,
  fieldOfEntry,
  type NamedEntry,
  namedEntries,
  nearEntries,
  wrongStep,
} from '../../../src/search/subject.ts';

const MAX_SUGGESTIONS = 5;

export interface Subject extends NamedEntry {
  found?: FoundField;
  /** Other kinds of entry that have this name. */
  otherKinds: EntryKind[];
}

export interface Miss {
  error: string;
  /** Each is what to write after `stackdex explain`. */
  suggestions: string[];
}

function fits({ catalog, entry, path }: NamedEntry): boolean {
  return path === undefined || fieldOfEntry(catalog, entry, path) !== undefined;
}

function asOtherKind({ entry, path }: NamedEntry): string {
  return `${fullPath({ entry: entry.name, field: path })} --kind ${entry.kind}`;
}

async function searchFor(
  catalogs: readonly CatalogView[],
  query: string,
  kind?: EntryKind,
): Promise<string[]> {
  const { openSearch } = await import('../../publish/search/open-search.ts');
  return [...new Set(openSearch(catalogs)(query, { kind }).map(fullPath))].slice(0, MAX_SUGGESTIONS);
}

async function missingEntry(catalogs: readonly CatalogView[], name: string, kind?: EntryKind): Promise<Miss> {
  const error = `There is no ${kind ?? 'entry'} named ${JSON.stringify(name)}.`;
  const near = [
    ...namedEntries(catalogs, name).filter(fits).map(asOtherKind),
    ...nearEntries(catalogs, name, kind),
  ];
  return { error, suggestions: near.length > 0 ? near : await searchFor(catalogs, name, kind) };
}

async function missingField(named: NamedEntry, others: readonly NamedEntry[]): Promise<Miss> {
  const { within, name, known } = wrongStep(named);
  const { catalog, entry, path } = named;
  const caveat =
    incompleteTables(entry).length > 0 ? ' Its source was incomplete, so the field may still exist.' : '';
  const near = [
    ...others.filter(fits).map(asOtherKind),
    ...nearMatches(name, known).map((field) => `${within}.${field}`),
  ];
  const deeper = async (): Promise<string[]> =>
    (await searchFor([catalog], `${entry.name} ${path}`, entry.kind)).filter((found) =>
      found.startsWith(`${entry.name}.`),
    );
  return {
    error: `The ${entry.kind} ${within} has no field ${JSON.stringify(name)}.${caveat}`,
    suggestions: near.length > 0 ? near : await deeper(),
  };
}

export async function resolveSubject(
  catalogs: readonly CatalogView[],
  name: string,
  kind?: EntryKind,
): Promise<Subject | Miss> {
  const candidates = namedEntries(catalogs, name, kind);
  const [longest] = candidates;
  if (!longest) return missingEntry(catalogs, name, kind);
  // Of the kinds that share a name only the first is meant, even when another has the field.
  const meant = candidates.filter(
    ({ path, entry }) => candidates.find((other) => other.path === path)?.entry.kind === entry.kind,
  );
  const named = meant.find(fits);
  if (!named) return missingField(longest, candidates);
  const twins = candidates.filter(
    (other) => other.path === named.path && other.entry.kind !== named.entry.kind,
  );
  return {
    ...named,
    found: named.path === undefined ? undefined : fieldOfEntry(named.catalog, named.entry, named.path),
    otherKinds: [...new Set(twins.filter(fits).map(({ entry }) => entry.kind))],
  };
}
