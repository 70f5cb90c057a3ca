// Kept apart from the functions themselves, so that an editor schema can name them without bundling the checker.

export const VALUE_FUNCTIONS = [
  'get_input',
  'get_attribute',
  'get_reference',
  'get_in_map',
  'concat',
  'split',
  'select',
  'get_list_length',
  'base64_encode',
  'replace',
  'cond_if',
] as const;

/** Allowed only under `conditions`. */
export const CONDITION_FUNCTIONS = ['cond_eq', 'cond_not', 'cond_or', 'cond_and'] as const;

export type FunctionName = (typeof VALUE_FUNCTIONS | typeof CONDITION_FUNCTIONS)[number];
