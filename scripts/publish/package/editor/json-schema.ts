import type * as z from 'zod';

/** Draft 7, with the editors' own keywords, such as `markdownDescription` and `errorMessage`. */
export type JsonSchema = z.core.JSONSchema.BaseSchema;

export function definition(name: string): JsonSchema {
  return { $ref: `#/definitions/${name}` };
}

/** The alternative has no say in a complaint, so the message is always about the form that was expected. */
export function unless(accepted: JsonSchema | JsonSchema[], expected: JsonSchema): JsonSchema {
  return { if: Array.isArray(accepted) ? { anyOf: accepted } : accepted, else: expected };
}

export function when(condition: JsonSchema, consequence: JsonSchema): JsonSchema {
  // biome-ignore lint/suspicious/noThenProperty: It is a keyword of JSON Schema.
  return { if: condition, then: consequence };
}

/** Values to offer, where any other passes too. Even with none it is needed, for the editor to put a colon after a key. */
export function suggesting(values: readonly (string | number | boolean)[] = []): JsonSchema {
  // yaml-language-server drops the hover text when as many schemas match as there are alternatives. This adds a match.
  const anything = { allOf: [{}] };
  return {
    anyOf: values.length === 0 ? [anything] : [{ ...anything, enum: [...new Set(values)] }, anything],
  };
}

export const NOTHING: JsonSchema = { type: 'null' };
