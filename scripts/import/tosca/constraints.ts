import type { Constraints } from '../../../src/catalog/model/constraints.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { asCount, asNumber, isScalar, narrowLimits } from '../definitions/limits.ts';
import { withReadablePattern } from '../definitions/pattern.ts';
import { at, itemsOf, membersOf, type Place, textOf } from '../definitions/place.ts';
import { code } from '../definitions/prose.ts';
import type { Reading } from './members.ts';
import { literal, type ValueType } from './value-type.ts';
import { WORDS } from './words.ts';

const BOUNDS = {
  greater_than: 'exclusiveMin',
  greater_or_equal: 'min',
  less_than: 'exclusiveMax',
  less_or_equal: 'max',
} as const;

type Bound = keyof typeof BOUNDS;
type Clause = [operator: string, argument: Place];

const isBound = (operator: string): operator is Bound => Object.hasOwn(BOUNDS, operator);

function clausesOf(definition: Place): Clause[] {
  const list = at(definition, 'constraints');
  return [list, ...itemsOf(list)].flatMap(membersOf).flatMap(([operator, argument]): Clause[] => {
    if (operator !== 'in_range' || !Array.isArray(argument.value)) return [[operator, argument]];
    const ends: Clause[] = [
      ['greater_or_equal', at(argument, 0)],
      ['less_or_equal', at(argument, 1)],
    ];
    return ends.filter(([, { value }]) => value !== undefined && value !== 'UNBOUNDED');
  });
}

function lengthLimits(operator: string, length: number, { base }: ValueType): Constraints {
  const [min, max] = [
    operator === 'max_length' ? undefined : length,
    operator === 'min_length' ? undefined : length,
  ];
  return withoutUndefined(
    base === 'list' || base === 'map' ? { minItems: min, maxItems: max } : { minLength: min, maxLength: max },
  );
}

/** Undefined when the clause has no machine form, as with a bound that has a unit. */
function limitsOf([operator, argument]: Clause, type: ValueType, reading: Reading): Constraints | undefined {
  if (isBound(operator)) {
    const bound = type.base === 'string' ? undefined : asNumber(argument.value);
    return bound === undefined ? undefined : { [BOUNDS[operator]]: bound };
  }
  if (operator === 'equal' || operator === 'valid_values') {
    const choices = operator === 'equal' ? [argument] : itemsOf(argument);
    const values = choices.map((choice) => literal(choice, type.entry ?? type, reading));
    return values.length > 0 && values.every(isScalar) ? { values } : undefined;
  }
  const length = /^(?:min_|max_)?length$/.test(operator) ? asCount(argument.value) : undefined;
  if (length !== undefined) return lengthLimits(operator, length, type);
  const pattern = operator === 'pattern' ? textOf(argument) : undefined;
  return pattern === undefined ? undefined : { pattern };
}

/** A refinement adds to its parent's constraints. In words, only its own bound of each kind is kept. */
export function constraintsOf(type: ValueType, reading: Reading): { limits: Constraints; rules: string[] } {
  let limits: Constraints = {};
  const rules = new Map<string, string>();
  for (const clause of type.definitions.flatMap(clausesOf)) {
    const [operator, argument] = clause;
    const more = limitsOf(clause, type, reading);
    if (more) {
      limits = narrowLimits(limits, more);
      continue;
    }
    const text = textOf(argument) ?? JSON.stringify(argument.value);
    rules.set(
      operator,
      isBound(operator) ? WORDS[reading.language].bounds[operator](code(text)) : code(`${operator}: ${text}`),
    );
  }
  return withReadablePattern(limits, [...rules.values()]);
}
