import { AOS_PREFIX } from '../../../catalog/lookup.ts';
import { MASKED } from '../../plan.ts';
import type { Span } from '../../reporter.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { isDeclared } from '../scope.ts';
import { PSEUDO_PARAMETERS, pseudoParameter } from '../sections/bind-inputs.ts';
import { checkPrefix } from '../sections/outline.ts';
import { describe, unknownAt, type Value, withChildren } from '../value.ts';
import { argumentList, type BuiltIn, type Call, holdsSecret, nameArgument, scalarArgument } from './call.ts';

/** A value declared elsewhere, moved to the call so that findings about it point there. */
function copyTo(
  { from, to }: Span,
  value: Value,
  flags: Pick<Value, 'fromInput' | 'replaceable' | 'secret'>,
): Value {
  const copy = withChildren(value, (child) => copyTo({ from, to }, child, flags));
  return { ...copy, ...flags, secret: value.secret || flags.secret, from, to };
}

function readInputValue(call: Call, name: string): Value | undefined {
  const { bindings, inputs, budget } = call.scope;
  const input = inputs.get(name);
  const secret = input?.form.sensitive;
  const bound = bindings?.inputs.get(name);
  if (bound)
    return budget.affordCopy(bound, call) ? copyTo(call, bound, { fromInput: true, secret }) : undefined;
  const value: Value = { ...unknownAt(call, input ? input.type : 'string', secret), fromInput: true };
  const accepted = input?.acceptedDefault;
  if (accepted && !accepted.expected && budget.affordCopy(accepted.value, call)) {
    value.alternatives = [copyTo(call, accepted.value, { fromInput: true, replaceable: true, secret })];
  }
  return value;
}

export const getInput: BuiltIn = (call) => {
  const name = nameArgument(call, 'an input');
  if (!name) return undefined;
  const { scope } = call;
  const pseudo = scope.inputs.has(name.text) ? undefined : pseudoParameter(name.text);
  if (pseudo) {
    checkPrefix(scope.reporter, scope.outline, name.text, pseudo, name);
    scope.pseudoParameters.add(name.text);
    return readInputValue(call, `Cloud.${pseudo}`);
  }
  const pseudoNames = PSEUDO_PARAMETERS.map((bare) => (scope.outline.prefix ?? AOS_PREFIX) + bare);
  return isDeclared(scope, 'inputs', name, pseudoNames) ? readInputValue(call, name.text) : undefined;
};

/** AOS does not say what a missing key gives, so it warns. A plan cannot go on without it. */
function lookUp(call: Call, table: Value | undefined, key: Value, mapping: string): Value | undefined {
  if (table?.kind !== 'map' || key.kind !== 'scalar') return undefined;
  const found = table.pairs.get(key.text)?.value;
  if (found) return found;
  reportUnknownName(call.scope.reporter, {
    rule: 'mapping-key',
    severity: call.scope.bindings ? 'error' : 'warning',
    name: key.secret ? MASKED : key.text,
    span: key,
    candidates: key.secret || key.fromInput ? [] : table.pairs.keys(),
    message: `The mapping ${quote(mapping)} has no key ${describe(key)} at this level.`,
  });
  return undefined;
}

const mergedRows = new WeakMap<Value, Value>();

/** With the first key unknown, the second must at least be in one of the rows. */
function everyRow(mapping: Value | undefined): Value | undefined {
  if (mapping?.kind !== 'map') return undefined;
  if (!mergedRows.has(mapping)) {
    const pairs = [...mapping.pairs.values()].flatMap(({ value }) =>
      value.kind === 'map' ? [...value.pairs] : [],
    );
    mergedRows.set(mapping, { ...mapping, pairs: new Map(pairs) });
  }
  return mergedRows.get(mapping);
}

export const getInMap: BuiltIn = (call) => {
  const form = '[mapping, first key, second key]';
  const parts = argumentList(call, form, 3)?.map((part) => scalarArgument(call, part, 'a name or key'));
  const [name, first, second] = parts ?? [];
  if (name?.kind !== 'scalar' || !first || !second || !isDeclared(call.scope, 'mappings', name))
    return undefined;
  const mapping = call.scope.outline.mappings.get(name.text)?.value;
  const isRowKnown = first.kind === 'scalar';
  const leaf = lookUp(
    call,
    isRowKnown ? lookUp(call, mapping, first, name.text) : everyRow(mapping),
    second,
    name.text,
  );
  const secret = holdsSecret([first, second]);
  if (!isRowKnown || leaf?.kind !== 'scalar' || !call.scope.budget.affordCopy(leaf, call)) return undefined;
  return copyTo(call, leaf, { secret });
};
