import type { RuleList } from '../rules.ts';

export const BLUEPRINT_RULES = {
  'not-a-blueprint': 'The file is not an AOS blueprint, so it is not checked.',
  'tab-indent': 'A line is indented with a tab.',
  'odd-indent': 'A level is indented by an odd number of spaces.',
  'ambiguous-scalar': 'YAML 1.1 and 1.2 read the unquoted value differently.',
  'blueprint-version': 'The version is not one that AOS knows.',
  'blueprint-shape': 'A section or declaration has the wrong form.',
  'missing-key': 'A key that the language requires is absent.',
  'unknown-key': 'The language has no such key.',
  'undocumented-form': 'The AOS reference does not say whether this form is accepted.',
  naming: 'The name breaks the documented naming rule.',
  'type-prefix': 'The prefix of a type or pseudo-parameter does not go with the version.',
  'wrong-section': 'A policy is written among the elements, or an element among the policies.',
  'input-declaration': 'The type, constraints and default of an input do not agree.',
  'function-place': 'A function is used where it is not allowed.',
  'mapping-key': 'The mapping has no such key.',
  'reference-type': 'A property refers to an element of another type than it expects.',
  'missing-requirement': 'An element refers to another that it does not require.',
  'skipped-element': 'A plan reads from an element whose condition is false.',
} as const satisfies RuleList;
