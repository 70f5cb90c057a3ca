import type { Constraints } from '../../../../src/catalog/model/constraints.ts';
import type { Place } from '../../definitions/place.ts';

/** A schema, or several that describe one property. They are joined only when read, as they may be cyclic. */
export type Schema = Place | { join: 'all' | 'any'; parts: Schema[] };

/** A schema that gets an entry of its own. */
export interface NamedSchema {
  wantedName: string;
  schema: Schema;
  /** For a generated structure, those that it is a choice between. */
  members?: NamedSchema[];
}

/** One level of a schema, with its `$ref`, `allOf`, `oneOf` and `anyOf` worked in. */
export interface Shape {
  /** JSON types other than null. None means any. */
  types: readonly string[];
  properties: ReadonlyMap<string, Schema>;
  required: ReadonlySet<string>;
  /** For a property that only some alternatives have, their labels. */
  onlyIn: ReadonlyMap<string, string[]>;
  items?: Schema;
  otherProperties?: Schema;
  limits: Constraints;
  notes: Notes;
  /** Sentences for what has no machine form. */
  rules: readonly string[];
  /** Addresses of `$ref`s that led nowhere. */
  missing: readonly string[];
  /** The named schema that has exactly these properties. */
  named?: NamedSchema;
  /** A named schema that this one extends. */
  base?: NamedSchema;
}

export interface Notes {
  title?: string;
  description?: string;
  default?: unknown;
  nullable?: boolean;
  deprecated?: boolean;
  readOnly?: boolean;
  writeOnly?: boolean;
  uniqueItems?: boolean;
}

export const ANYTHING: Shape = {
  types: [],
  properties: new Map(),
  required: new Set(),
  onlyIn: new Map(),
  limits: {},
  notes: {},
  rules: [],
  missing: [],
};

export function firstPlace(schema: Schema): Place {
  return 'join' in schema ? firstPlace(schema.parts[0] as Schema) : schema;
}
