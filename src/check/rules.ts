/** One line of meaning for each stable rule id. docs/rules.md has an entry for each. */
export type RuleList = Readonly<Record<string, string>>;

/** It cannot be silenced. */
export const INTERNAL_FAILURE = 'internal-failure';

/** The rules that blueprints and Terraform modules share. */
export const SHARED_RULES = {
  syntax: 'The file cannot be parsed.',
  limit: 'The file is past a limit on size, nesting or expansion.',
  duplicate: 'A name is declared or set twice.',
  'unknown-type': 'The catalog has no such element or resource type.',
  'no-catalog': 'No loaded catalog covers the element or resource.',
  'unknown-field': 'The type has no such property, argument or block.',
  'missing-field': 'A required field with no default is not set.',
  'read-only-field': 'The field can be read, and never set.',
  'value-type': 'The value is of the wrong type.',
  'allowed-values': 'The value is not one of those allowed.',
  'value-range': 'The number is out of range.',
  'value-length': 'The text is too short or too long.',
  'value-pattern': 'The text does not match its pattern.',
  'value-format': 'The text is not a UUID, IP address or CIDR block where one is due.',
  'item-count': 'There are too few or too many items.',
  deprecated: 'The type or field is deprecated.',
  'unknown-reference': 'The name is not declared in the template.',
  'unknown-attribute': 'The type has no such attribute.',
  'unknown-function': 'There is no such function.',
  'function-arguments': 'A function is given the wrong arguments.',
  'dependency-cycle': 'Declarations depend on each other in a circle.',
  'missing-input': 'A plan needs a value for an input that has no default.',
  'invalid-input': 'A value given to a plan is not declared, or does not suit its input.',
  [INTERNAL_FAILURE]: 'Stackdex itself failed. This says nothing about the template.',
} as const satisfies RuleList;
