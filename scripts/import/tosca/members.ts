import { addTo } from '../../../src/catalog/add-to.ts';
import type { Language } from '../../../src/catalog/vocabulary.ts';
import { at, isMapping, itemsOf, membersOf, type Place, textOf } from '../definitions/place.ts';
import type { Library, ToscaType } from './library.ts';

/** The making of one entry. */
export interface Reading {
  library: Library;
  language: Language;
  /** The data types that fields link to. */
  structures: Set<ToscaType>;
  /** Where a data type is named that has no definition. */
  missing: Place[];
}

/** A property, capability or the like as each type defines it, the furthest ancestor first. */
export type Refinements = readonly Place[];

/** A section's members by name. Requirements are a list of mappings, and the others a single one. */
export function inheritedMembers(
  types: readonly ToscaType[],
  section: string,
  { library }: Reading,
): Map<string, Place[]> {
  const members = new Map<string, Place[]>();
  for (const type of types) {
    const place = at(type.place, section);
    for (const [name, member] of [
      ...membersOf(place),
      ...itemsOf(place).flatMap((item) => listedMembers(item, section)),
    ]) {
      library.expansion.add(1, member);
      addTo(members, name, member);
    }
  }
  members.delete('');
  return members;
}

/** In 1.0's drafts and in Alien4Cloud, a requirement's or artifact's keys stand beside its name, not under it. */
function listedMembers(item: Place, section: string): [string, Place][] {
  const members = membersOf(item);
  const [first, ...beside] = members;
  if (!first || beside.length === 0 || isMapping(first[1].value)) return members;
  const [name, { value }] = first;
  const keys = Object.fromEntries(beside.map(([key, place]) => [key, place.value]));
  if (section === 'artifacts') return [[name, { ...item, value: { file: value, ...keys } }]];
  if (section !== 'requirements') return members;
  const { type, ...rest } = keys;
  const target = 'capability' in keys ? 'node' : 'capability';
  return [[name, { ...item, value: { [target]: value, relationship: type, ...rest } }]];
}

/** The nearest definition's value for a key. `isShorthand` says that a bare scalar stands for this key. */
export function refined(refinements: Refinements, key: string, isShorthand = false): Place | undefined {
  return refinements
    .map((place) => (isMapping(place.value) || !isShorthand ? at(place, key) : place))
    .findLast(({ value }) => value !== undefined && value !== null);
}

export function refinedText(refinements: Refinements, key: string): string | undefined {
  const place = refined(refinements, key);
  return (place && textOf(place)?.trim()) || undefined;
}

/** TOSCA 1.x grew up on YAML 1.1, where `no` and `off` are false. */
export function asBoolean(value: unknown): boolean | undefined {
  if (/^(?:true|yes|on|y)$/i.test(String(value))) return true;
  return /^(?:false|no|off|n)$/i.test(String(value)) ? false : undefined;
}
