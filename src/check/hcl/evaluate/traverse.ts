import { placeName, referenceTo } from '../../fields/place.ts';
import { quote } from '../../wording.ts';
import type { Step } from '../syntax/tree.ts';
import { ANY, NUMBER, type ObjectType, STRING, type Type } from '../values/type.ts';
import { describeValue, isFirm, Unknown, unknownFrom, type Value } from '../values/value.ts';
import { evaluate } from './evaluate.ts';
import { fault, requireType, type Scope, spend, unknownNameFault } from './scope.ts';

type Access = Exclude<Step, { kind: 'splat' }>;

export function traverse(start: Value, steps: readonly Step[], scope: Scope): Value {
  let value = start;
  for (const step of steps)
    value = step.kind === 'splat' ? splat(value, step, scope) : access(value, step, scope);
  return value;
}

function partOf({ traits }: Unknown, type: Type, sensitive = false): Unknown {
  return new Unknown(type, { firm: traits.firm, sensitive: traits.sensitive || sensitive });
}

function splat(value: Value, step: Step & { kind: 'splat' }, scope: Scope): Value {
  if (value === null) return [];
  if (!(value instanceof Unknown) || value.traits.known) {
    const items = Array.isArray(value) || value instanceof Set ? [...value] : [value];
    return spend(scope, items.length, step)
      ? items.map((item) => traverse(item, step.steps, scope))
      : unknownFrom([value]);
  }
  const { type } = value;
  if (type.kind === 'any' || type.kind === 'tuple') return partOf(value, ANY);
  const isSequence = type.kind === 'list' || type.kind === 'set';
  const item = traverse(
    partOf(value, isSequence ? type.item : type),
    step.steps,
    isSequence ? scope : { ...scope, unsure: true },
  );
  return unknownFrom([item], { kind: 'list', item: item instanceof Unknown ? item.type : ANY });
}

function shapeOf(value: Value): Type['kind'] | undefined {
  if (value instanceof Unknown) return value.type.kind;
  if (value instanceof Map) return 'map';
  if (value instanceof Set) return 'set';
  return Array.isArray(value) ? 'list' : undefined;
}

function access(value: Value, step: Access, scope: Scope): Value {
  const key = step.kind === 'member' ? step.name.text : evaluate(step.key, scope);
  const shape = shapeOf(value);
  const firm = isFirm(value) && isFirm(key);
  if (shape === 'any') return unknownFrom([value, key]);
  if (shape === 'map' || shape === 'object') {
    const name = requireType({ ...scope, unsure: scope.unsure || !firm }, key, STRING, step, 'A key');
    return typeof name === 'string' ? member(value, name, step, scope) : unknownFrom([value, name]);
  }
  if (step.kind === 'index' && (shape === 'list' || shape === 'tuple')) {
    const index = requireType({ ...scope, unsure: scope.unsure || !firm }, key, NUMBER, step, 'An index');
    return typeof index === 'number' ? item(value, index, step, scope) : unknownFrom([value, index]);
  }
  const lack = step.kind === 'member' ? `has no attribute ${quote(key)}` : 'cannot be indexed';
  const hint = {
    list: ' Pick an item with [0], or all with [*].',
    set: ' Use a for expression, or tolist().',
  }[shape as string];
  return fault(
    scope,
    'invalid-access',
    step,
    `This is ${describeValue(value)}, so it ${lack}.${hint ?? ''}`,
    firm,
  );
}

function item(list: Value, index: number, step: Step, scope: Scope): Value {
  if (list instanceof Unknown && 'item' in list.type) return partOf(list, list.type.item);
  const items =
    list instanceof Unknown && 'items' in list.type
      ? list.type.items.map((type) => partOf(list, type))
      : (list as Value[]);
  const found = items[index];
  if (found !== undefined) return found;
  return fault(
    scope,
    'invalid-access',
    step,
    `There is no item ${index} in a list of ${items.length}.`,
    isFirm(list),
  );
}

function member(owner: Value, name: string, step: Access, scope: Scope): Value {
  let type: ObjectType | undefined;
  if (owner instanceof Unknown) {
    if ('item' in owner.type) return partOf(owner, owner.type.item);
    const known = owner.traits.known?.get(name);
    if (known !== undefined) return known;
    type = owner.type as ObjectType;
    const attribute = type.attributes().get(name);
    if (attribute) return partOf(owner, attribute.type, attribute.sensitive);
    if (type.open) return partOf(owner, ANY);
  } else {
    const found = (owner as Map<string, Value>).get(name);
    if (found !== undefined) return found;
  }
  const place = type?.place;
  const unknownName = {
    rule: 'unknown-attribute',
    name,
    span: step.kind === 'member' ? step.name : step,
    candidates: (type?.attributes() ?? (owner as Map<string, Value>)).keys(),
    message: `${place ? placeName(place) : (type?.name ?? 'This object')} has no attribute ${quote(name)}.`,
    reference: place && referenceTo(place),
  };
  // Terraform looks a key up in a variable's object only once it has the value.
  const deferred = step.kind === 'index' && type !== undefined && !place;
  return unknownNameFault(scope, unknownName, isFirm(owner) && !place?.inferred && !deferred);
}
