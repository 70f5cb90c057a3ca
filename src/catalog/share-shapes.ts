import fnv1a from '@sindresorhus/fnv1a';
import { findShapes, type Member, type Shape, type ShapeTexts } from './find-shapes.ts';
import type { Entry } from './model/entry.ts';
import type { Field } from './model/field.ts';

/**
 * Stores each list of nested fields that repeats exactly as one structure, which its uses then refer to.
 * Gives the entries in their order, then the structures. The input is not changed.
 * A caller that shares the same unchanged lists again and again can keep `texts` between calls.
 */
export function shareRepeatedShapes(entries: readonly Entry[], texts?: ShapeTexts): Entry[] {
  const { tables, repeated } = findShapes(entries, texts);
  const taken = new Set(entries.map(({ name }) => name));
  for (const shape of repeated) shape.name = claimName(shape, taken);

  const stored = (table: readonly Field[]): Field[] => storedFields(tables.get(table) ?? []);
  const rewritten = entries.map((entry) => ({
    ...entry,
    ...(entry.fields && { fields: stored(entry.fields) }),
    ...(entry.outputs && { outputs: stored(entry.outputs) }),
    ...(entry.responses && {
      responses: entry.responses.map((response) =>
        response.fields ? { ...response, fields: stored(response.fields) } : response,
      ),
    }),
  }));
  return [...rewritten, ...repeated.map(structureFor)];
}

/**
 * A shape of several entries is named after none of them, since it would seem to be that one's.
 * Hyphens join the parts, because a dot after an entry's name starts a field path.
 */
function claimName({ home: { entry, path }, isOfOneEntry }: Shape, taken: Set<string>): string {
  const readable = (isOfOneEntry ? [entry.name, ...path.slice(-2)] : ['shared', path.at(-1)]).join('-');
  let name = isOfOneEntry ? readable : undefined;
  for (let place = [entry.kind, entry.name, ...path].join('.'); !name || taken.has(name); place += '.') {
    name = `${readable}-${fnv1a(place, { size: 32 }).toString(36)}`;
  }
  taken.add(name);
  return name;
}

function storedFields(members: readonly Member[]): Field[] {
  return members.map(({ field, shape }) => {
    if (!shape) return field;
    if (shape.name === undefined) return { ...field, fields: storedFields(shape.members) };
    const { fields: _shared, ...rest } = field;
    return { ...rest, structure: shape.name };
  });
}

function structureFor({ name, service, members }: Shape): Entry {
  return {
    name: name as string,
    kind: 'structure',
    ...(service !== undefined && { service }),
    generated: true,
    fields: storedFields(members),
  };
}
