import { nearMatches } from '../../../catalog/near-match.ts';
import type { Reporter, Severity } from '../../reporter.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import type { Scope } from '../scope.ts';
import { onlyPair, type Pair, unknownAt, type Value, withChildren } from '../value.ts';
import type { BuiltIn } from './call.ts';
import { condAnd, condEq, condIf, condNot, condOr } from './conditions.ts';
import { getAttribute, getReference } from './elements.ts';
import { getInMap, getInput } from './inputs.ts';
import { getListLength, select } from './lists.ts';
import type { FunctionName } from './names.ts';
import { base64Encode, concat, replace, split } from './text.ts';

const BUILT_INS: ReadonlyMap<string, BuiltIn> = new Map(
  Object.entries({
    get_input: getInput,
    get_attribute: getAttribute,
    get_reference: getReference,
    get_in_map: getInMap,
    concat,
    split,
    select,
    get_list_length: getListLength,
    base64_encode: base64Encode,
    replace,
    cond_eq: condEq,
    cond_not: condNot,
    cond_or: condOr,
    cond_and: condAnd,
    cond_if: condIf,
  } satisfies Record<FunctionName, BuiltIn>),
);

const FUNCTION_PREFIX = /^(?:get|cond)_/;
const TOSCA_FUNCTIONS = ['token', 'join'];

export function reportUnknownFunction(reporter: Reporter, { name, key }: Pair, severity: Severity): void {
  const message = `AOS has no function ${quote(name)}.`;
  reportUnknownName(reporter, {
    rule: 'unknown-function',
    severity,
    name,
    span: key,
    candidates: BUILT_INS.keys(),
    message,
  });
}

/** The pair of a map that seems meant as a call, although no function has its name. */
export function mistakenCall(value: Value): Pair | undefined {
  const pair = onlyPair(value);
  if (!pair) return undefined;
  const { name } = pair;
  const seemsCall =
    FUNCTION_PREFIX.test(name) ||
    TOSCA_FUNCTIONS.includes(name) ||
    nearMatches(name, BUILT_INS.keys()).length > 0;
  return seemsCall ? pair : undefined;
}

/** Replaces each call by its result, which is unknown where it depends on deployment or the call is faulty. */
export function evaluate(value: Value, scope: Scope): Value {
  if (value.kind !== 'map') return withChildren(value, (item) => evaluate(item, scope));
  const pair = onlyPair(value);
  const builtIn = pair && BUILT_INS.get(pair.name);
  if (pair && builtIn) {
    const { from, to } = value;
    const call = { from, to, name: pair.name, key: pair.key, argument: pair.value, scope };
    return builtIn({ ...call, evaluate: (part, inner = scope) => evaluate(part, inner) }) ?? unknownAt(value);
  }
  // Free-form maps may use any key, so this only warns. Where no map is allowed, it becomes an error.
  if (pair && FUNCTION_PREFIX.test(pair.name)) reportUnknownFunction(scope.reporter, pair, 'warning');
  for (const { name, key } of value.pairs.values()) {
    if (!FUNCTION_PREFIX.test(name) || !BUILT_INS.has(name)) continue;
    scope.reporter.warning(
      'undocumented-form',
      key,
      `${name} should be the only key of its map. Check the indentation.`,
    );
    return unknownAt(value);
  }
  return withChildren(value, (child) => evaluate(child, scope));
}
