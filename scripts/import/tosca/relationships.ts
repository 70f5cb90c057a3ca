import type { Relationship } from '../../../src/catalog/model/entry.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { at, isMapping, itemsOf, type Place, textOf } from '../definitions/place.ts';
import { code, paragraphs, plainProse } from '../definitions/prose.ts';
import type { Category } from './categories.ts';
import type { Lineage, ToscaType } from './library.ts';
import { inheritedMembers, type Reading, type Refinements, refined, refinedText } from './members.ts';
import { isPrimitive } from './value-type.ts';
import { WORDS } from './words.ts';

/** Keys that list other types, with the relationship that each makes and the kinds of type that it may name. */
const TYPE_LISTS: [key: string, kind: string, categories: Category[]][] = [
  ['valid_target_types', 'ValidTarget', ['capability', 'node']],
  ['valid_source_types', 'ValidSource', ['node']],
  ['targets', 'ValidTarget', ['node', 'group']],
  ['members', 'Contains', ['node']],
];

/** The full name of the type that a place names, or the name as written when there is no such type. */
export function fullName(
  place: Place | undefined,
  categories: Category[],
  { library }: Reading,
): string | undefined {
  if (!place) return undefined;
  const reference = isMapping(place.value) ? at(place, 'type') : place;
  const type = categories.map((category) => library.find(category, reference)).find(Boolean);
  return type?.name ?? (textOf(reference)?.trim() || undefined);
}

function remarks(
  refinements: Refinements,
  reading: Reading,
  ...more: (string | undefined)[]
): Relationship['description'] {
  const occurrences = refined(refinements, 'occurrences');
  const [low, high] = occurrences
    ? itemsOf(occurrences).map(textOf)
    : ['lower_bound', 'upper_bound'].map((key) => refinedText(refinements, key));
  const sentences = [
    plainProse(refinedText(refinements, 'description')),
    ...more,
    low && high && WORDS[reading.language].occurrences(code(low), code(high)),
  ];
  return paragraphs(reading.language, sentences.filter(Boolean).join(' '));
}

function requirement(name: string, refinements: Refinements, reading: Reading): Relationship[] {
  const capability = fullName(
    refined(refinements, 'capability', true) ?? refined(refinements, 'type'),
    ['capability', 'node'],
    reading,
  );
  const node = fullName(refined(refinements, 'node'), ['node'], reading);
  const relationship = fullName(refined(refinements, 'relationship'), ['relationship'], reading);
  const target = node ?? capability;
  if (!target) return [];
  const needs = node && capability && WORDS[reading.language].capability(code(capability));
  const kind = relationship?.split(/[.:]/).at(-1) || 'Requires';
  return [withoutUndefined({ kind, target, name, description: remarks(refinements, reading, needs) })];
}

function capability(name: string, refinements: Refinements, reading: Reading): Relationship[] {
  const target = fullName(refined(refinements, 'type', true), ['capability'], reading);
  if (!target) return [];
  const sources = namesIn(refinements, 'valid_source_types', ['node'], reading).map(code);
  const only = sources.length > 0 ? WORDS[reading.language].sources(sources) : undefined;
  return [
    withoutUndefined({ kind: 'Capability', target, name, description: remarks(refinements, reading, only) }),
  ];
}

function namesIn(refinements: Refinements, key: string, categories: Category[], reading: Reading): string[] {
  const list = refined(refinements, key);
  return list ? itemsOf(list).flatMap((item) => fullName(item, categories, reading) ?? []) : [];
}

export function relationshipsOf(type: ToscaType, { types }: Lineage, reading: Reading): Relationship[] {
  const parent = at(type.place, 'derived_from');
  const target = isPrimitive(parent) ? undefined : fullName(parent, [type.category], reading);
  const definitions = types.map(({ place }) => place);
  return [
    ...(target ? [{ kind: 'DerivedFrom', target }] : []),
    ...[...inheritedMembers(types, 'requirements', reading)].flatMap(([name, all]) =>
      requirement(name, all, reading),
    ),
    ...[...inheritedMembers(types, 'capabilities', reading)].flatMap(([name, all]) =>
      capability(name, all, reading),
    ),
    ...TYPE_LISTS.flatMap(([key, kind, categories]) =>
      namesIn(definitions, key, categories, reading).map((name) => ({ kind, target: name })),
    ),
  ];
}
