import type { Entry } from '../../../src/catalog/model/entry.ts';
import { at, membersOf, type Place, textAt } from '../definitions/place.ts';
import { code, plainProse } from '../definitions/prose.ts';
import type { Lineage, ToscaType } from './library.ts';
import { inheritedMembers, type Reading, refined, refinedText } from './members.ts';
import { fullName } from './relationships.ts';
import { WORDS } from './words.ts';

const INTERFACE_KEYS = new Set([
  'type',
  'derived_from',
  'version',
  'metadata',
  'description',
  'inputs',
  'operations',
  'notifications',
]);

/** TOSCA 1.3 lists operations under a key. Earlier versions mix them with the interface's other keys. */
function operationsOf(definitions: readonly Place[]): Map<string, Place> {
  return new Map(
    definitions.flatMap((place) => [
      ...membersOf(place).filter(([key]) => !INTERFACE_KEYS.has(key)),
      ...membersOf(at(place, 'operations')),
    ]),
  );
}

function bullet(name: string, type: string | undefined, detail: string | undefined): string {
  return `- ${code(name)}${type ? ` (${code(type)})` : ''}${detail ? `: ${detail.replace(/\s+/g, ' ')}` : ''}`;
}

/** Interfaces and artifacts have no table in the model, so they are listed in words. */
export function notesOf(
  { category }: ToscaType,
  { types }: Lineage,
  reading: Reading,
): NonNullable<Entry['notes']> {
  const words = WORDS[reading.language];
  const operations = [...operationsOf(category === 'interface' ? types.map(({ place }) => place) : [])].map(
    ([name, operation]) => bullet(name, undefined, plainProse(textAt(operation, 'description'))),
  );
  const interfaces = [...inheritedMembers(types, 'interfaces', reading)].map(([name, all]) =>
    bullet(
      name,
      fullName(refined(all, 'type'), ['interface'], reading),
      [...operationsOf(all).keys()].map(code).join(', '),
    ),
  );
  const artifacts = [...inheritedMembers(types, 'artifacts', reading)].map(([name, all]) => {
    const file = refined(all, 'file', true)?.value;
    return bullet(name, refinedText(all, 'type'), typeof file === 'string' ? code(file) : undefined);
  });
  const sections = [
    [words.operations, operations],
    [words.interfaces, interfaces],
    [words.artifacts, artifacts],
  ] as const;
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => ({
      title: { [reading.language]: title },
      body: { [reading.language]: lines.join('\n') },
    }));
}
