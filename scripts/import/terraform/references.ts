import { addTo } from '../../../src/catalog/add-to.ts';
import { findField } from '../../../src/catalog/lookup.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import { addDependency, setReference } from './connect.ts';
import type { Feed } from './page/feeds.ts';
import { prevailing } from './tally.ts';

/** The evidence it takes for an argument's name to have one meaning within a service, and across the provider. */
const MIN_WITNESSES = 2;
const MIN_WITNESS_SERVICES = 3;
const SERVICES_AGREEING = 0.7;

const KEY_ENDING = /_(?:ids?|name)$/;
/** These take things of many types, whatever one sample shows. */
const GENERIC_NAME = /(?:^|\.)(?:values?|(?:resource|target|object)_(?:ids?|name))$/;

interface Sighting extends Feed {
  entry: Entry;
}

interface Argument {
  entry: Entry;
  field: Field;
}

type SightingsByPath = ReadonlyMap<string, Sighting[]>;

/** Adds `references` and inferred `DependsOn` relationships for arguments that samples feed from other resources. */
export function addReferences(catalog: CatalogView, feeds: readonly Feed[]): void {
  const byField = new Map<Field, Sighting[]>();
  const byPath = new Map<string, Sighting[]>();
  for (const feed of feeds) {
    const entry = catalog.get('element', feed.type);
    const target = catalog.get('element', feed.target);
    const field = target && findField(catalog, entry?.fields, feed.path);
    // An old sample may feed a current resource from a deprecated one, which is no advice to pass on.
    if (!entry || !field || (target.deprecated && !entry.deprecated)) continue;
    addTo(byField, field, { ...feed, entry });
    // A value copied from another resource's argument of the same name says nothing of what it names.
    if (!target.deprecated && KEY_ENDING.test(feed.path) && feed.attribute !== feed.path)
      addTo(byPath, feed.path, { ...feed, entry });
  }

  for (const sightings of byField.values()) {
    const [first] = sightings;
    for (const { entry, target, path } of sightings) addDependency(entry, target, path);
    const target = agreedTarget(sightings);
    if (target && first) setReference(first.entry, first.path, target);
  }
  const seen = new Set(Array.from(byField.values(), ([first]) => `${first?.type}.${first?.path}`));
  const unseen = catalog.names('element').flatMap((name) => {
    const entry = catalog.get('element', name) as Entry;
    return (entry.fields ?? [])
      .filter((field) => byPath.has(field.name) && !seen.has(`${name}.${field.name}`))
      .map((field) => ({ entry, field }));
  });
  followConventions(catalog, byPath, unseen);
  followParents(catalog, byPath, unseen);
}

/** `references` promises an id, or a name where the argument is called one. */
function isKey({ attribute, path }: Feed): boolean {
  return attribute === (path.endsWith('name') ? 'name' : 'id') && !GENERIC_NAME.test(path);
}

function agreedTarget(sightings: readonly Sighting[]): string | undefined {
  const target = sightings[0]?.target;
  return sightings.every((each) => each.target === target && isKey(each)) ? target : undefined;
}

/** Most samples take such values from variables, so an argument that none shows follows its namesakes. */
function followConventions(catalog: CatalogView, byPath: SightingsByPath, unseen: readonly Argument[]): void {
  const elements = catalog.names('element').map((name) => catalog.get('element', name) as Entry);
  const conventions = new Map(
    Array.from(byPath, ([path, sightings]) => [path, conventionOf(path, sightings, elements)]),
  );
  for (const argument of unseen)
    refer(argument, conventions.get(argument.field.name)?.(argument.entry.service));
}

/** Beside a `vpc_id` that refers to `cloud_vpc`, one sample is enough for `subnet_id` to mean `cloud_vpc_subnet`. */
function followParents(catalog: CatalogView, byPath: SightingsByPath, unseen: readonly Argument[]): void {
  for (const { entry, field } of unseen) {
    if (entry.fields?.some(({ name, references }) => name === field.name && references)) continue;
    const children = (entry.fields ?? []).map(
      ({ references }) => `${references}_${field.name.replace(KEY_ENDING, '')}`,
    );
    const target = byPath
      .get(field.name)
      ?.find((each) => isKey(each) && children.includes(each.target))?.target;
    const description = field.description?.en?.toLowerCase().replace(/\s+/g, '_') ?? '';
    const otherIds = catalog
      .get('element', target ?? '')
      ?.outputs?.filter(({ name }) => name.endsWith('_id'));
    if (!otherIds?.some(({ name }) => name !== field.name && description.includes(name)))
      refer({ entry, field }, target);
  }
}

function refer({ entry, field }: Argument, target: string | undefined): void {
  if (target === undefined || target === entry.name) return;
  setReference(entry, field.name, target);
  addDependency(entry, target, field.name);
}

/** What an argument of this name refers to in a service, judged by that service's samples, or else by all. */
function conventionOf(
  path: string,
  sightings: readonly Sighting[],
  elements: readonly Entry[],
): (service: string | undefined) => string | undefined {
  const byService = new Map<string | undefined, Sighting[]>();
  for (const sighting of sightings) addTo(byService, sighting.entry.service, sighting);
  const verdicts = Array.from(byService.values(), (inService) => agreedTarget(inService) ?? '');
  const common =
    (verdicts.length >= MIN_WITNESS_SERVICES && prevailing(verdicts, SERVICES_AGREEING)) || undefined;

  // `subnet_id` may well mean its own subnets in a service that has some.
  const ending = `_${path.replace(KEY_ENDING, '')}`;
  const rivals = common
    ? elements.filter(({ name, deprecated }) => name.endsWith(ending) && !deprecated)
    : [];
  const home = common && elements.find(({ name }) => name === common)?.service;
  const withOwn = new Set(rivals.map(({ service }) => service).filter((service) => service !== home));

  return (service) => {
    const inService = byService.get(service);
    if (!inService) return withOwn.has(service) ? undefined : common;
    const target = agreedTarget(inService);
    const witnesses = new Set(inService.map(({ entry }) => entry)).size;
    return target === common || (service !== undefined && witnesses >= MIN_WITNESSES) ? target : undefined;
  };
}
