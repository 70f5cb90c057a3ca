import { findField } from '../../../src/catalog/lookup.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import type { Feed } from './merge/feeds.ts';
import { addTo } from './merge/scopes.ts';

/** An argument's name is taken to have one meaning once this many resources show it, and none shows another. */
const MIN_WITNESSES_IN_SERVICE = 2;
const MIN_WITNESS_SERVICES = 3;

interface Sighting extends Feed {
  entry: Entry;
  field: Field;
}

/** Adds `references` and inferred `DependsOn` relationships for arguments that samples feed from other resources. */
export function addReferences(catalog: CatalogView, feeds: readonly Feed[]): void {
  const byField = new Map<Field, Sighting[]>();
  const byName = new Map<string, Sighting[]>();
  for (const feed of feeds) {
    const entry = catalog.get('element', feed.type);
    const field = catalog.get('element', feed.target) && findField(catalog, entry?.fields, feed.path);
    if (!entry || !field) continue;
    addTo(byField, field, { ...feed, entry, field });
    addTo(byName, feed.path, { ...feed, entry, field });
  }
  for (const sightings of byField.values()) {
    for (const { entry, target, path } of sightings) addDependency(entry, target, path);
    const agreed = agreedOn(sightings);
    if (agreed) agreed.field.references = agreed.target;
  }

  followConventions(catalog, byName, new Set(byField.keys()));
}

/** Most samples take such values from variables, so an argument that none shows follows its namesakes. */
function followConventions(
  catalog: CatalogView,
  byName: ReadonlyMap<string, Sighting[]>,
  seen: ReadonlySet<Field>,
): void {
  const isCurrent = ({ target }: Feed): boolean => !catalog.get('element', target)?.deprecated;
  const conventions = new Map(
    [...byName].map(([name, sightings]) => [name, conventionOf(sightings.filter(isCurrent))]),
  );
  for (const name of catalog.names('element')) {
    const entry = catalog.get('element', name) as Entry;
    for (const field of entry.fields ?? []) {
      const target = seen.has(field) ? undefined : conventions.get(field.name)?.(entry.service);
      if (target === undefined || target === name) continue;
      field.references = target;
      addDependency(entry, target, field.name);
    }
  }
}

/** `references` promises an id, or a name where the argument is called one. */
function agreedOn(sightings: readonly Sighting[]): Sighting | undefined {
  const [first] = sightings;
  const isKey = ({ attribute, path }: Feed): boolean => attribute === (path.endsWith('name') ? 'name' : 'id');
  return first && sightings.every((each) => each.target === first.target && isKey(each)) ? first : undefined;
}

/** What an argument of this name refers to in a service, judged by that service's samples, or else by all. */
function conventionOf(sightings: readonly Sighting[]): (service: string | undefined) => string | undefined {
  const byService = new Map<string | undefined, Sighting[]>();
  for (const sighting of sightings) addTo(byService, sighting.entry.service, sighting);
  const everywhere = byService.size >= MIN_WITNESS_SERVICES ? agreedOn(sightings)?.target : undefined;
  const inService = new Map(
    Array.from(byService, ([service, seen]) => {
      const witnesses = new Set(seen.map(({ entry }) => entry)).size;
      return [service, witnesses >= MIN_WITNESSES_IN_SERVICE ? agreedOn(seen)?.target : undefined];
    }),
  );
  return (service) =>
    /_(?:ids?|name)$/.test(sightings[0]?.path ?? '') ? (everywhere ?? inService.get(service)) : undefined;
}

function addDependency(entry: Entry, target: string, path: string): void {
  entry.relationships ??= [];
  if (entry.relationships.some((known) => known.target === target)) return;
  entry.relationships.push({
    kind: 'DependsOn',
    target,
    description: { en: `Through \`${path}\`.` },
    inferred: true,
  });
}
