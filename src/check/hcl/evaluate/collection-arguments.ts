import type { Expression, ExpressionOf } from '../syntax/tree.ts';
import { describeValue, familyOf, isFirm, isSet, measure, Unknown, type Value } from '../values/value.ts';
import { rootName } from './reference.ts';
import { fault, type Scope } from './scope.ts';

const LIST = { phrase: 'a list', family: 'sequence' };
const SEQUENCE = { phrase: 'a list or a set', family: 'sequence' };
const MAPPING = { phrase: 'a map or an object', family: 'mapping' };
const SCALAR = { phrase: 'a string, a number or a bool', family: 'scalar' };

/** What the first argument must be, where no one type says it. */
const WANTED = new Map([
  ...['coalescelist', 'concat', 'element', 'index', 'slice'].map((name) => [name, LIST] as const),
  ...['contains', 'flatten', 'one', 'reverse', 'setproduct', 'sum', 'tolist', 'toset'].map(
    (name) => [name, SEQUENCE] as const,
  ),
  ...['keys', 'lookup', 'merge', 'tomap', 'values'].map((name) => [name, MAPPING] as const),
  ...['tobool', 'tonumber', 'tostring'].map((name) => [name, SCALAR] as const),
]);
const SAME_FOR_EVERY_ARGUMENT = ['concat', 'merge', 'setproduct'];
/** These may let a wrong argument pass while any is unknown or null. */
const LENIENT = ['coalescelist', 'contains', 'flatten', 'index', 'merge', 'setproduct', 'sum'];

/** A set that was worked out may be a list to Terraform, which unifies the two in a conditional. */
function isSurelySet(value: Value, written: Expression): boolean {
  return (
    isSet(value) &&
    (rootName(written) === 'var' || (written.kind === 'call' && written.name.text === 'toset'))
  );
}

/** A number or a bool that was worked out may be a string to Terraform, for the same reason. */
function hasNoLength(value: Value, written: Expression): boolean {
  if (value instanceof Unknown)
    return rootName(written) === 'var' && ['number', 'bool'].includes(value.type.kind);
  return written.kind === 'literal' && typeof value !== 'string';
}

/** Completes "It must be …", if the argument is wrong. */
function mismatch(name: string, value: Value, written: Expression): string | undefined {
  const found = `but is ${describeValue(value)}.`;
  if (name === 'length' && hasNoLength(value, written)) return `a string or a collection, ${found}`;
  const wanted = WANTED.get(name);
  if (wanted === LIST && isSurelySet(value, written)) return `a list, ${found} Pass it through tolist().`;
  const family = familyOf(value);
  return wanted && family && family !== wanted.family ? `${wanted.phrase}, ${found}` : undefined;
}

export function checkCollectionArguments(
  name: string,
  call: ExpressionOf<'call'>,
  args: Value[],
  scope: Scope,
): void {
  if (call.spread || (LENIENT.includes(name) && (args.includes(null) || measure(args).unknown))) return;
  const checked = SAME_FOR_EVERY_ARGUMENT.includes(name) ? call.args : call.args.slice(0, 1);
  for (const [index, written] of checked.entries()) {
    const value = args[index] as Value;
    const cause = mismatch(name, value, written);
    if (cause)
      fault(scope, 'value-type', written, `Argument ${index + 1} of ${name} must be ${cause}`, isFirm(value));
  }
}
