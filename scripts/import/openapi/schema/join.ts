import { addTo } from '../../../../src/catalog/add-to.ts';
import { withoutUndefined } from '../../../../src/catalog/without-undefined.ts';
import { narrowLimits, widenLimits } from '../../definitions/limits.ts';
import { ANYTHING, type Notes, type Schema, type Shape } from './shape.ts';

type Join = 'all' | 'any';

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

function joinSchemas(join: Join, schemas: (Schema | undefined)[]): Schema | undefined {
  const parts = distinct(schemas).filter((schema) => schema !== undefined);
  return parts.length > 1 ? { join, parts } : parts[0];
}

/** For each property, the shapes that have it. */
function ownersByProperty(shapes: Shape[]): Map<string, Shape[]> {
  const owners = new Map<string, Shape[]>();
  for (const shape of shapes) {
    for (const name of shape.properties.keys()) addTo(owners, name, shape);
  }
  return owners;
}

function joinMembers(join: Join, shapes: Shape[], owners: Map<string, Shape[]>): Shape {
  const joined = (pick: (shape: Shape) => Schema | undefined, from = shapes): Schema | undefined =>
    joinSchemas(join, from.map(pick));
  return {
    ...ANYTHING,
    properties: new Map(
      [...owners].map(([name, from]) => [
        name,
        joined((shape) => shape.properties.get(name), from) as Schema,
      ]),
    ),
    items: joined((shape) => shape.items),
    otherProperties: joined((shape) => shape.otherProperties),
    missing: distinct(shapes.flatMap((shape) => shape.missing)),
    base: shapes.map((shape) => shape.named ?? shape.base).find(Boolean),
  };
}

function narrowTypes(first: readonly string[], second: readonly string[]): readonly string[] {
  const shared = second.filter((type) => first.includes(type));
  if (shared.length > 0) return shared;
  return second.length === 0 || (first.includes('integer') && second.includes('number')) ? first : second;
}

/** A value that fits every shape. A later shape's description and default win. */
export function allOf(shapes: Shape[]): Shape {
  const shaping = shapes.filter((shape) => shape.properties.size > 0 || shape.required.size > 0);
  return {
    ...joinMembers('all', shapes, ownersByProperty(shapes)),
    types: shapes.map((shape) => shape.types).reduce(narrowTypes, []),
    required: new Set(shapes.flatMap((shape) => [...shape.required])),
    onlyIn: new Map(shapes.flatMap((shape) => [...shape.onlyIn])),
    limits: shapes.map((shape) => shape.limits).reduce(narrowLimits, {}),
    notes: Object.assign({}, ...shapes.map((shape) => shape.notes)),
    rules: distinct(shapes.flatMap((shape) => shape.rules)),
    named: shaping.length > 1 ? undefined : (shaping[0] ?? shapes.find((shape) => shape.named))?.named,
  };
}

function sharedNotes(shapes: Shape[]): Notes {
  const agreed = <Key extends keyof Notes>(key: Key): Notes[Key] =>
    shapes.every(({ notes }) => notes[key] === shapes[0]?.notes[key]) ? shapes[0]?.notes[key] : undefined;
  return withoutUndefined({
    description: agreed('description'),
    default: agreed('default'),
    nullable: shapes.some(({ notes }) => notes.nullable) || undefined,
    deprecated: agreed('deprecated'),
    readOnly: agreed('readOnly'),
    writeOnly: agreed('writeOnly'),
    uniqueItems: agreed('uniqueItems'),
  });
}

/** A value that fits one of the shapes: it may have any one's properties, and needs those that all require. */
export function anyOf(labelled: ReadonlyMap<Shape, string>): Shape {
  const shapes = [...labelled.keys()];
  const owners = ownersByProperty(shapes);
  const objects = shapes.filter(({ types }) => types.length === 0 || types.includes('object'));
  const types = distinct(shapes.flatMap((shape) => shape.types));
  const partly = [...owners].filter(([, from]) => from.length < objects.length);
  return {
    ...joinMembers('any', shapes, owners),
    types: shapes.some((shape) => shape.types.length === 0)
      ? []
      : types.filter((type) => type !== 'integer' || !types.includes('number')),
    required: new Set(
      [...(objects[0]?.required ?? [])].filter((name) => objects.every(({ required }) => required.has(name))),
    ),
    onlyIn: new Map(
      partly.map(([name, from]) => [name, distinct(from.map((shape) => labelled.get(shape) ?? ''))]),
    ),
    limits: shapes.map((shape) => shape.limits).reduce(widenLimits),
    notes: sharedNotes(shapes),
  };
}
