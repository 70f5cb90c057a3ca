import { evaluateArgument } from '../evaluate/argument.ts';
import { evaluate } from '../evaluate/evaluate.ts';
import { typicalItem } from '../evaluate/loop.ts';
import { bind, fault, mutedInPlan, requireType, type Scope, scopeAt, spend } from '../evaluate/scope.ts';
import { type Declaration, repetitionOf } from '../module/module.ts';
import { type Attribute, attributeOf, blocksOf } from '../syntax/tree.ts';
import { NUMBER, STRING, type Type } from '../values/type.ts';
import {
  ANYTHING,
  describeValue,
  entriesOf,
  familyOf,
  isFirm,
  isSet,
  Unknown,
  type Value,
} from '../values/value.ts';
import { keyAndValue } from './dynamic.ts';

export interface Instance {
  /** Follows the address: nothing, `[0]`, `["key"]`, or `[*]` for one that stands for an unknown number. */
  suffix: string;
  scope: Scope;
}

export interface Instances {
  all: Instance[];
  /** What a reference to the whole block gives, from the value of each instance. */
  combine(values: Value[], type: Type): Value;
}

/** Checks `count` and `for_each`. Unless told to `expand`, one instance stands for all. */
export function instancesOf(declaration: Declaration, scope: Scope, expand: boolean): Instances {
  const { block } = declaration;
  const repetition = repetitionOf(declaration);
  if (!repetition) {
    const enabled = blocksOf(block.body, 'lifecycle').map(({ body }) => attributeOf(body, 'enabled'))[0];
    const disabled = expand && enabled && evaluate(enabled.value, scopeAt(scope, enabled)) === false;
    return { all: disabled ? [] : [{ suffix: '', scope }], combine: ([value = null]) => value };
  }
  const isCount = repetition.name.text === 'count';
  const forEach = attributeOf(block.body, 'for_each');
  if (isCount && forEach)
    scopeAt(scope, forEach).reporter.error(
      'meta-argument',
      forEach.name,
      'A block cannot set both count and for_each.',
    );

  const ownScope = scopeAt(scope, repetition);
  const value = evaluateArgument(repetition.value, ownScope);
  const entries = isCount
    ? counted(value, repetition, ownScope, expand)
    : keyed(value, repetition, ownScope, block.type.text === 'import');
  const enter = ([key, item]: [Value, Value]): Scope =>
    isCount ? bind(scope, 'count', new Map([['index', key]])) : bind(scope, 'each', keyAndValue([key, item]));

  if (expand && entries && spend(ownScope, entries.length * (block.to - block.from + 200), repetition)) {
    return {
      all: entries.map((entry) => ({ suffix: `[${JSON.stringify(entry[0])}]`, scope: enter(entry) })),
      combine: (values) =>
        isCount ? values : new Map(entries.map(([key], index) => [String(key), values[index] as Value])),
    };
  }
  const typical = mutedInPlan(enter([new Unknown(isCount ? NUMBER : STRING), typicalItem(value)[1]]));
  return {
    all: [{ suffix: '[*]', scope: isCount && forEach ? bind(typical, 'each', ANYTHING) : typical }],
    combine: (_, item) => new Unknown({ kind: isCount ? 'list' : 'map', item }),
  };
}

const MAX_COUNT = 100_000;

function counted(
  given: Value,
  { value: span }: Attribute,
  scope: Scope,
  expand: boolean,
): [Value, Value][] | undefined {
  const count = requireType(scope, given, NUMBER, span, 'count');
  if (typeof count !== 'number') return undefined;
  if (!Number.isInteger(count) || count < 0)
    fault(scope, 'meta-argument', span, `count must be a whole number from 0, but is ${count}.`);
  else if (expand && count > MAX_COUNT)
    scope.reporter.warning('limit', span, `A count above ${MAX_COUNT} is shown as one step.`);
  else if (expand) return Array.from({ length: count }, (_, index) => [index, null]);
  return undefined;
}

function keyed(
  value: Value,
  { value: span }: Attribute,
  scope: Scope,
  takesLists: boolean,
): [Value, Value][] | undefined {
  const family = familyOf(value);
  // An empty list that was worked out may be a set whose type got lost on the way.
  if (Array.isArray(value) && value.length === 0 && span.kind !== 'tuple') return [];
  if (value === null || family === 'scalar' || (family === 'sequence' && !isSet(value) && !takesLists)) {
    const hint = family === 'sequence' ? ' Pass it through toset().' : '';
    const message = `for_each must be a map or a set of strings, but is ${describeValue(value)}.${hint}`;
    fault(scope, 'meta-argument', span, message, isFirm(value));
  } else if (value instanceof Set && !takesLists && [...value].some((item) => typeof item !== 'string')) {
    fault(scope, 'meta-argument', span, 'A set in for_each must hold only strings.');
  } else return entriesOf(value);
  return undefined;
}
