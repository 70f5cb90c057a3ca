import type { Expression, ExpressionOf } from '../syntax/tree.ts';
import { describeValue, familyOf, isFirm, isSet, type Value } from '../values/value.ts';
import { rootName } from './reference.ts';
import { fault, type Scope } from './scope.ts';

/** What the first argument must be, where no one type says it. `concat` asks the same of every argument. */
const WANTED = new Map([
  ...['concat', 'element', 'slice'].map((name) => [name, 'a list'] as const),
  ...['tolist', 'toset'].map((name) => [name, 'a list or a set'] as const),
  ...['keys', 'lookup', 'values'].map((name) => [name, 'a map or an object'] as const),
]);

/** A set that was worked out may be a list to Terraform, which unifies the two in a conditional. */
function isSurelySet(value: Value, written: Expression): boolean {
  return (
    isSet(value) &&
    (rootName(written) === 'var' || (written.kind === 'call' && written.name.text === 'toset'))
  );
}

export function checkCollectionArguments(
  name: string,
  call: ExpressionOf<'call'>,
  args: Value[],
  scope: Scope,
): void {
  const wanted = WANTED.get(name);
  if (!wanted || call.spread) return;
  for (const [index, written] of call.args.slice(0, name === 'concat' ? undefined : 1).entries()) {
    const value = args[index] as Value;
    const family = familyOf(value);
    const needsList = wanted === 'a list' && isSurelySet(value, written);
    const isRight = !family || family === (wanted === 'a map or an object' ? 'mapping' : 'sequence');
    if (isRight && !needsList) continue;
    const hint = needsList ? ' Pass it through tolist().' : '';
    const message = `Argument ${index + 1} of ${name} must be ${wanted}, but is ${describeValue(value)}.${hint}`;
    fault(scope, 'value-type', written, message, isFirm(value));
  }
}
