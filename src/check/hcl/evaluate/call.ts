import { quote } from '../../wording.ts';
import { catalogFor } from '../module/providers.ts';
import type { ExpressionOf } from '../syntax/tree.ts';
import { masked } from '../values/masking.ts';
import { ANY, BOOL } from '../values/type.ts';
import { ANYTHING, isFirm, measure, SECRET, Unknown, unknownFrom, type Value } from '../values/value.ts';
import { checkCollectionArguments } from './collection-arguments.ts';
import { COLLECTION_FUNCTIONS } from './collection-functions.ts';
import { evaluate } from './evaluate.ts';
import { fault, requireType, type Scope, spend, unknownNameFault } from './scope.ts';
import { SIGNATURES, type Signature } from './signatures.ts';
import { VALUE_FUNCTIONS } from './value-functions.ts';

type Call = ExpressionOf<'call'>;

export function functionName(call: Call): string {
  return call.name.text.replace(/^core::/, '');
}

export function evaluateCall(call: Call, scope: Scope): Value {
  const name = functionName(call);
  if ((name === 'try' || name === 'can') && call.args.length > 0) return attempt(call, name, scope);

  const args = call.args.map((arg, index) =>
    name === 'convert' && index > 0 ? ANYTHING : evaluate(arg, scope),
  );
  const fromProvider = name.startsWith('provider::');
  const signature = fromProvider ? providerSignature(call, scope) : SIGNATURES.get(name);
  if (signature) return apply(call, signature, args, scope);
  return fromProvider ? unknownFrom(args) : reportUnknownFunction(call, name, SIGNATURES.keys(), scope);
}

function apply(call: Call, signature: Signature, given: Value[], scope: Scope): Value {
  const name = functionName(call);
  let args = given;
  if (call.spread) {
    const last = args.at(-1);
    if (!Array.isArray(last) && !(last instanceof Set)) return unknownFrom(args);
    args = [...args.slice(0, -1), ...last];
  }
  const { parameters, rest, result } = signature;
  if (args.length < parameters.length || (!rest && args.length > parameters.length)) {
    const expected = `${rest ? 'at least ' : ''}${parameters.length} argument${parameters.length === 1 ? '' : 's'}`;
    return fault(
      scope,
      'function-arguments',
      call,
      `${name} takes ${expected}, but is given ${args.length}.`,
    );
  }
  checkCollectionArguments(name, call, args, scope);
  const converted = args.map((arg, index) => {
    const type = parameters[index] ?? rest ?? ANY;
    if (type === ANY) return arg;
    // Beside a value of unknown type, Terraform does not look for a null yet.
    const within = arg === null && !args.every(isFirm) ? { ...scope, unsure: true } : scope;
    return requireType(within, arg, type, call.args[index] ?? call, `Argument ${index + 1} of ${name}`);
  });
  // Once it is text, a password inside an object can no longer be told by its name.
  const shown = name === 'jsonencode' ? converted.map((arg) => masked('', arg)) : converted;
  const value = compute(name, shown, call, scope);
  return value === undefined ? unknownFrom(shown, result) : value;
}

/** Undefined when the function is not one that is run here, or cannot be run on these arguments. */
function compute(name: string, args: Value[], call: Call, scope: Scope): Value | undefined {
  if (name === 'sensitive') return SECRET;
  if (args.some((arg) => arg instanceof Unknown) && name !== 'lookup' && name !== 'coalesce')
    return undefined;
  const { unknown, size } = measure(args);
  const run =
    COLLECTION_FUNCTIONS.get(name) ??
    (unknown || args.includes(null) ? undefined : VALUE_FUNCTIONS.get(name));
  if (!run || !spend(scope, name === 'lookup' || name === 'element' || name === 'length' ? 1 : size, call))
    return undefined;
  const value = run(...(args as never[]));
  return value === undefined || spend(scope, measure(value).size, call) ? value : undefined;
}

function attempt(call: Call, name: string, scope: Scope): Value {
  for (const arg of call.args) {
    const attempt = { failed: false };
    const value = evaluate(arg, { ...scope, attempt, unsure: false });
    if (attempt.failed) continue;
    if (measure(value).unknown) return unknownFrom([value], name === 'can' ? BOOL : ANY);
    return name === 'can' || value;
  }
  return name === 'can' ? false : fault(scope, 'function-arguments', call, 'Every argument of try fails.');
}

function reportUnknownFunction(call: Call, name: string, candidates: Iterable<string>, scope: Scope): Value {
  const message = `There is no function ${quote(call.name.text)}.`;
  return unknownNameFault(scope, { rule: 'unknown-function', name, span: call.name, candidates, message });
}

/** Only the number of arguments is taken from the catalog. */
function providerSignature(call: Call, scope: Scope): Signature | undefined {
  const parts = call.name.text.split('::');
  const catalog = catalogFor(scope.module, parts[1] ?? '');
  const name = parts.at(-1) as string;
  const fields = catalog?.get('function', name)?.fields;
  if (fields) {
    const parameters = fields.filter((field) => field.required !== false).map(() => ANY);
    return { parameters, rest: parameters.length < fields.length ? ANY : undefined, result: ANY };
  }
  // A provider can add functions once it is configured, and its schema does not list those.
  if (catalog?.names('function').length)
    reportUnknownFunction(call, name, catalog.names('function'), { ...scope, unsure: true });
  return undefined;
}
