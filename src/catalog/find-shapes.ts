import { compareText } from './compare-text.ts';
import type { Entry } from './model/entry.ts';
import type { Field } from './model/field.ts';
import { ENTRY_KINDS } from './vocabulary.ts';

interface Place {
  entry: Entry;
  path: readonly string[];
}

/** One distinct list of nested fields. */
export interface Shape {
  id: number;
  fields: readonly Field[];
  members: Member[];
  /** How often it would be stored. Copies inside copies of one enclosing shape count once. */
  uses: number;
  /** The use that it is named after. */
  home: Place;
  /** Undefined when entries of several services use it. */
  service: string | undefined;
  isOfOneEntry: boolean;
  name?: string;
}

export interface Member {
  field: Field;
  shape: Shape | undefined;
}

/** Each list of fields written out, without the lists inside it. */
export type ShapeTexts = WeakMap<readonly Field[], string>;

/** By a list's own text, and then by the ids of the shapes inside it. */
type ShapesByContent = Map<string, Map<string, Shape>>;

/** The shapes with one `roughKey`. Most are alone, and so are never written out. */
interface Lookalikes {
  first: Shape;
  byContent: ShapesByContent | undefined;
}

interface Shapes {
  all: Shape[];
  lookalikes: Map<number, Lookalikes>;
  texts: ShapeTexts | undefined;
}

export interface FoundShapes {
  /** The members of each entry's own lists of fields. */
  tables: Map<readonly Field[], Member[]>;
  /** In the order of their homes. */
  repeated: Shape[];
}

/** Visits each field once. */
export function findShapes(entries: readonly Entry[], texts: ShapeTexts | undefined): FoundShapes {
  const shapes: Shapes = { all: [], lookalikes: new Map(), texts };
  const tables = new Map<readonly Field[], Member[]>();
  for (const entry of entries) {
    for (const table of [
      entry.fields,
      entry.outputs,
      ...(entry.responses ?? []).map(({ fields }) => fields),
    ]) {
      if (table) tables.set(table, countUses(membersOf(table, { entry, path: [] }, shapes)));
    }
  }

  const repeated = shapes.all.filter(({ uses }) => uses > 1);
  repeated.sort((a, b) => comparePlaces(a.home, b.home));
  return { tables, repeated };
}

function membersOf(fields: readonly Field[], { entry, path }: Place, shapes: Shapes): Member[] {
  return fields.map((field) => ({
    field,
    shape: field.fields?.length
      ? shapeOf(field.fields, { entry, path: path.concat(field.name) }, shapes)
      : undefined,
  }));
}

/** Equal lists get the same number, and others seldom do. */
function roughKey(members: readonly Member[]): number {
  let key = 0;
  for (const { field, shape } of members) {
    const size = field.name.length + 64 * (field.description?.en?.length ?? 0) + (shape?.id ?? 0);
    key = (key * 31 + size) % 2 ** 30;
  }
  return key;
}

function shapeOf(fields: readonly Field[], place: Place, shapes: Shapes): Shape {
  const members = membersOf(fields, place, shapes);
  const { service } = place.entry;
  const candidate: Shape = {
    id: shapes.all.length,
    fields,
    members,
    uses: 0,
    home: place,
    service,
    isOfOneEntry: true,
  };
  const shape = firstLike(candidate, shapes);
  if (shape === candidate) {
    shapes.all.push(shape);
    countUses(members);
    return shape;
  }
  if (place.entry.name !== shape.home.entry.name) shape.isOfOneEntry = false;
  if (comparePlaces(place, shape.home) < 0) shape.home = place;
  if (shape.service !== service) shape.service = undefined;
  return shape;
}

/** The first shape with the same content, which may be this one. */
function firstLike(shape: Shape, { lookalikes, texts }: Shapes): Shape {
  const key = roughKey(shape.members);
  const known = lookalikes.get(key);
  if (!known) {
    lookalikes.set(key, { first: shape, byContent: undefined });
    return shape;
  }
  if (!known.byContent) {
    known.byContent = new Map();
    firstWithContent(known.first, known.byContent, texts);
  }
  return firstWithContent(shape, known.byContent, texts);
}

function firstWithContent(shape: Shape, byContent: ShapesByContent, texts: ShapeTexts | undefined): Shape {
  const { fields, members } = shape;
  const text =
    texts?.get(fields) ??
    JSON.stringify(
      members.map((member) => (member.shape ? { ...member.field, fields: null } : member.field)),
    );
  texts?.set(fields, text);
  const variants = byContent.get(text) ?? new Map<string, Shape>();
  const innerIds = members.map((member) => member.shape?.id).join();
  const first = variants.get(innerIds);
  if (!first) byContent.set(text, variants.set(innerIds, shape));
  return first ?? shape;
}

function countUses(members: Member[]): Member[] {
  for (const { shape } of members) if (shape) shape.uses++;
  return members;
}

/** The shallowest use comes first. Neither a shape's content nor the order of entries affects its name. */
function comparePlaces(a: Place, b: Place): number {
  return (
    a.path.length - b.path.length ||
    ENTRY_KINDS.indexOf(a.entry.kind) - ENTRY_KINDS.indexOf(b.entry.kind) ||
    compareText(a.entry.name, b.entry.name) ||
    compareText(a.path.join('.'), b.path.join('.'))
  );
}
