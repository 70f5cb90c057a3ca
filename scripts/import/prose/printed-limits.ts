import { type Constraints, constraintsSchema } from '../../../src/catalog/model/constraints.ts';
import { type Json, readLiteral } from './literals.ts';
import { patternFault } from './pattern-fault.ts';

export interface PrintedLimits {
  constraints: Constraints;
  advisory: Constraints;
  /** The text without the literals that were read. */
  rest: string;
}

const KEYS = new Map<string, keyof Constraints>([
  ['regex', 'pattern'],
  ['pattern', 'pattern'],
  ['valid_values', 'values'],
  ['invalid_values', 'forbiddenValues'],
  ['min_length', 'minLength'],
  ['max_length', 'maxLength'],
  ['list_min_length', 'minItems'],
  ['list_max_length', 'maxItems'],
  ['greater_or_equal', 'min'],
  ['less_or_equal', 'max'],
  ['greater_than', 'exclusiveMin'],
  ['less_than', 'exclusiveMax'],
]);
const MAX_LITERALS = 20;
const BARE_PATTERN = /(?:正则|regular expression|regex|\{")[^^\n]{0,24}(\^[^\n]{1,500}\$)/i;

function limitsOf(literal: { [key: string]: Json }): Constraints {
  const pairs = Object.entries(literal).flatMap(([key, value]): [string | undefined, unknown][] => {
    if (key === 'equal') return [['values', [value]]];
    if (key !== 'in_range' || !Array.isArray(value)) return [[KEYS.get(key), value]];
    return [
      ['min', value[0]],
      ['max', value[1]],
    ];
  });
  return Object.assign(
    {},
    ...pairs.map(([key, value]) => constraintsSchema.safeParse({ [`${key}`]: value }).data),
  );
}

/** Translated pages put spaces around a pattern's brackets and bars. */
function withoutStraySpaces(pattern: string): string {
  return pattern.replace(/(\[(?:\\.|[^\]\\])*\])|(?<=[)\]|^*+?}]) | (?=[([|$])/g, '$1');
}

function addPattern(limits: PrintedLimits, printed: string, into: Constraints): void {
  const pattern = withoutStraySpaces(printed);
  if (!patternFault(pattern)) (pattern === printed ? into : limits.advisory).pattern = pattern;
}

/** Limits that a page prints in machine form, such as `{u'in_range': [1, 8]}`, alone or inside prose. */
export function readPrintedLimits(text: string): PrintedLimits {
  const limits: PrintedLimits = { constraints: {}, advisory: {}, rest: text };
  // One character for one, so that offsets hold in both.
  const narrow = text.replace(/[！-～]/g, (character) => character.normalize('NFKC'));
  const starts = [...narrow.matchAll(/\{\s*(?:u ?)?['"“]\w+['"”]/g)].slice(0, MAX_LITERALS);
  for (const { index } of starts) {
    const literal = readLiteral(text, index) ?? readLiteral(narrow, index);
    const value = (literal?.value ?? {}) as { [key: string]: Json };
    const { pattern, ...others } = limitsOf(value);
    if (!literal || (pattern === undefined && Object.keys(others).length === 0)) continue;
    // The service does not enforce a limit that is marked disabled.
    const into = value.disable === true ? limits.advisory : limits.constraints;
    Object.assign(into, others);
    if (pattern !== undefined) addPattern(limits, pattern, into);
    if (!patternFault(pattern)) limits.rest = limits.rest.replace(text.slice(index, literal.end), '');
  }
  const bare = BARE_PATTERN.exec(limits.rest)?.[1];
  if (bare) addPattern(limits, bare, limits.advisory);
  return limits;
}
