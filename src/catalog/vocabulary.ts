// Kept apart from the zod model, so that browser code can use these without bundling zod.

export const FORMAT_VERSION = 1;

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** In the order of preference for a name that several kinds share. */
export const ENTRY_KINDS = [
  'element',
  'data-source',
  'ephemeral',
  'provider',
  'function',
  'operation',
  'structure',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const DIALECTS = ['aos', 'terraform', 'tosca', 'http'] as const;
export type Dialect = (typeof DIALECTS)[number];

/** The marks that a field can carry, in the order that they are shown. */
export const FIELD_FLAGS = [
  'block',
  'computed',
  'readOnly',
  'replacesOnChange',
  'immutable',
  'sensitive',
  'inferred',
] as const;
