import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import type { EntryKind } from '../../../../src/catalog/vocabulary.ts';
import type { Bullet } from '../page/bullet.ts';
import type { Group } from '../page/groups.ts';
import { MAX_NESTING } from '../schema/place.ts';
import { best } from '../tally.ts';
import { GroupIndex, lastName } from './group-index.ts';

/** Blocks that refer to each other can unfold without end. Past this many fields, objects stay closed. */
const MAX_OUTLINE_FIELDS = 20_000;

const POINTS_ON = /\b(?:below|above|block)\b/;
const NOTE = 'It was read from the documentation alone. Fields may be missing, and types inexact.';

interface Opening {
  field: Field;
  path: string;
  bullets: Bullet[];
  readOnly: boolean;
  enclosing: readonly Group[];
}

/** Stands in for the schema when there is none: the fields that a page names, nested as it nests them. */
export function outlineEntry(kind: EntryKind, name: string, groups: readonly Group[]): Entry {
  const index = new GroupIndex(groups);
  const linkedTo = new Set(
    groups.flatMap(({ bullets }) => bullets).flatMap((bullet) => index.linked(bullet)),
  );
  const queue: Opening[] = [];
  const fieldsOf = (from: readonly Group[], parent: Opening | undefined): Field[] => {
    const byName = new Map<string, Opening>();
    for (const bullet of from.flatMap(({ bullets }) => bullets)) {
      if (bullet.name.includes('.')) continue;
      const opening = byName.get(bullet.name);
      if (opening) opening.bullets.push(bullet);
      else byName.set(bullet.name, openingOf(bullet, from, parent));
    }
    for (const opening of byName.values()) queue.push(opening);
    return Array.from(byName.values(), ({ field }) => field);
  };

  const top = fieldsOf(
    groups.filter(({ label }) => !label),
    undefined,
  );
  if (kind === 'function') for (const field of top) field.required ??= true;
  const timeouts = groups.find(({ label }) => label?.names[0] === 'timeouts');
  if (timeouts && !top.some((field) => field.name === 'timeouts')) {
    const fields = [...new Set(timeouts.bullets.map((bullet) => bullet.name.toLowerCase()))];
    top.push({
      name: 'timeouts',
      type: 'object',
      block: true,
      required: false,
      fields: fields.map((operation) => ({ name: operation, type: 'string', required: false })),
    });
  }
  for (const opening of queue) {
    if (queue.length > MAX_OUTLINE_FIELDS || opening.enclosing.length > MAX_NESTING) break;
    const inner = innerGroups(opening, index, linkedTo).filter((group) => !opening.enclosing.includes(group));
    if (inner.length === 0) continue;
    const { field } = opening;
    if (field.type) field.type = field.type.replace('any', 'object');
    field.fields = fieldsOf(inner, opening);
  }

  return {
    name,
    kind,
    coverage: { fields: 'partial', outputs: 'partial', note: { en: NOTE } },
    fields: top.filter(({ readOnly }) => !readOnly),
    outputs: top.filter(({ readOnly }) => readOnly).map(({ readOnly: _readOnly, ...output }) => output),
  };
}

function openingOf(bullet: Bullet, from: readonly Group[], parent: Opening | undefined): Opening {
  const { type, block, required, sensitive } = bullet.flags;
  const readOnly = parent?.readOnly || bullet.flags.readOnly === true || bullet.part === 'attributes';
  return {
    field: {
      name: bullet.name,
      ...(type && { type }),
      ...(!readOnly && block !== undefined && { block }),
      ...(!readOnly && required !== undefined && { required }),
      ...(readOnly && !parent?.readOnly && { readOnly }),
      ...(sensitive && { sensitive }),
    },
    path: parent ? `${parent.path}.${bullet.name}` : bullet.name,
    bullets: [bullet],
    readOnly,
    enclosing: [...(parent?.enclosing ?? []), ...from],
  };
}

function innerGroups(
  { field, path, bullets }: Opening,
  index: GroupIndex,
  linkedTo: ReadonlySet<Group>,
): Group[] {
  if (field.type && !/object|(?:list|set)\(any/.test(field.type)) return [];
  const inner = bullets.flatMap((bullet) => {
    const { nested, line, part } = bullet;
    if (nested && listsFields(nested.bullets, nested.text))
      return { label: undefined, line, part, bullets: nested.bullets };
    const nameLength = ({ label }: Group): number | undefined =>
      label?.names.find((name) => `.${path}`.endsWith(`.${name}`))?.length;
    const linked = index.linked(bullet);
    // With no schema to fit it to, a block that another bullet links to is taken to be that bullet's alone.
    const named = (linked.length > 0 ? [] : index.named(lastName(path))).filter(
      (group) => !linkedTo.has(group) || POINTS_ON.test(bullet.text),
    );
    const candidates =
      linked.length > 0 ? best(linked, (group) => nameLength(group) ?? 0) : best(named, nameLength);
    return index.settle(bullet, candidates) ?? [];
  });
  return [...new Set(inner)];
}

/** An indented list holds either an object's fields or a string's values. */
function listsFields(bullets: readonly Bullet[], lead: string): boolean {
  if (lead === '' || bullets.some(({ flags }) => flags.required !== undefined || flags.type)) return true;
  return (
    /\b(?:block|attributes|fields|properties|structure|objects?|contains?)\b/i.test(lead) &&
    !/\b(?:values?|options)\b/i.test(lead)
  );
}
