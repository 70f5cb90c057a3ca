import { Expansion, MAX_DEPTH, refuseDepth } from '../../definitions/expansion.ts';
import { at, isMapping, itemsOf, type Place } from '../../definitions/place.ts';
import { code, entryLink } from '../../definitions/prose.ts';
import { addressOf, type References } from '../references.ts';
import type { Words } from '../words.ts';
import { allOf, anyOf } from './join.ts';
import { ownShape } from './keywords.ts';
import { SchemaNames } from './names.ts';
import { ANYTHING, firstPlace, type Schema, type Shape } from './shape.ts';

const UNIONS = ['oneOf', 'anyOf'] as const;

const UNFINISHED: Shape = { ...ANYTHING };

const isOnlyNull = ({ types, notes, limits }: Shape): boolean =>
  types.length === 0 && notes.nullable === true && !limits.values;

/** Reads each schema of a source once. */
export class Shapes {
  readonly names = new SchemaNames();
  readonly expansion = new Expansion();
  readonly #known = new Map<unknown, Shape>();
  readonly #knownAsParent = new Map<unknown, Shape>();
  readonly #references: References;
  readonly #words: Words;
  #depth = 0;

  constructor(references: References, words: Words) {
    this.#references = references;
    this.#words = words;
  }

  /** A parent that lists its subtypes in `oneOf` is read without them, so that none inherits from another. */
  of(schema: Schema, asParent = false): Shape {
    const known = asParent ? this.#knownAsParent : this.#known;
    const key = 'join' in schema ? schema : schema.value;
    let shape = known.get(key);
    // A schema that is composed of itself is read without its alternatives the second time, then adds nothing.
    if (shape === UNFINISHED && !asParent) return this.of(schema, true);
    if (shape) return shape;
    if (++this.#depth > MAX_DEPTH) refuseDepth(firstPlace(schema));
    known.set(key, UNFINISHED);
    shape = 'join' in schema ? this.#join(schema) : this.#read(schema, asParent);
    known.set(key, shape);
    this.#depth--;
    return shape;
  }

  #join(schema: Exclude<Schema, Place>): Shape {
    const shapes = this.#counted(
      schema.parts.map((part) => this.of(part)),
      schema,
    );
    if (schema.join === 'all') return allOf(shapes);
    const union = this.#union(shapes);
    const description = shapes.find(({ notes, named }) => notes.description && !named)?.notes.description;
    return description ? { ...union, notes: { description, ...union.notes } } : union;
  }

  #read(place: Place, asParent: boolean): Shape {
    const parts = itemsOf(at(place, 'allOf')).map((part) => this.#parent(part, place));
    const address = addressOf(place);
    if (address !== undefined) parts.unshift(this.#referenced(place, address));
    for (const keyword of asParent ? [] : UNIONS) {
      const shapes = itemsOf(at(place, keyword)).map((alternative) => this.of(alternative));
      if (shapes.length > 0) parts.push(this.#union(this.#counted(shapes, place), keyword));
    }
    const isBareReference = address !== undefined && Object.keys(place.value as object).length === 1;
    if (!isBareReference) parts.push(ownShape(place, this.#words));
    const shape = parts.length === 1 ? (parts[0] as Shape) : allOf(this.#counted(parts, place));
    const named = asParent ? undefined : this.names.declared(place);
    return named ? { ...shape, named } : shape;
  }

  #counted(shapes: Shape[], schema: Schema): Shape[] {
    const fields = shapes.reduce((sum, { properties }) => sum + properties.size, 0);
    this.expansion.add(fields, firstPlace(schema));
    return shapes;
  }

  #referenced(place: Place, address: string): Shape {
    const target = this.#references.target(place, address);
    if (!target) return { ...ANYTHING, missing: [address] };
    const shape = this.of(target);
    return shape.named || shape.properties.size === 0
      ? shape
      : { ...shape, named: this.names.referenced(target) };
  }

  #parent(part: Place, child: Place): Shape {
    const parent = this.#references.follow(part);
    const listsChild =
      parent &&
      isMapping(parent.value) &&
      UNIONS.some((keyword) =>
        itemsOf(at(parent, keyword)).some(
          (subtype) => this.#references.follow(subtype)?.value === child.value,
        ),
      );
    return listsChild ? this.of(parent, true) : this.of(part);
  }

  #union(alternatives: Shape[], keyword?: (typeof UNIONS)[number]): Shape {
    const shapes = [...new Set(alternatives)].filter((shape) => !isOnlyNull(shape));
    const labels = new Map(shapes.map((shape, index) => [shape, this.#label(shape, index)]));
    const union = shapes.length > 1 ? anyOf(labels) : { ...(shapes[0] ?? ANYTHING) };
    if (alternatives.some(isOnlyNull)) union.notes = { ...union.notes, nullable: true };
    if (shapes.length < 2) return union;

    const members = [
      ...new Set(shapes.filter(({ properties }) => properties.size > 0).map(({ named }) => named)),
    ];
    if (members.length > 0 && members.every((member) => member !== undefined)) {
      union.named = members.length > 1 ? this.names.union(members) : members[0];
    }
    const forms = [...new Set(labels.values())];
    const isWorthSaying = keyword ? !union.limits.values : union.named?.members;
    if (forms.length > 1 && isWorthSaying) union.rules = [this.#words[keyword ?? 'anyOf'](forms)];
    return union;
  }

  #label({ named, notes, types, required, properties }: Shape, index: number): string {
    if (named) return entryLink('structure', this.names.nameOf(named));
    if (notes.title) return code(notes.title);
    if (required.size > 0 && properties.size === 0) return [...required].map(code).join(' + ');
    return types.length > 0 && properties.size === 0 ? code(types.join(' | ')) : this.#words.form(index + 1);
  }
}
