import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { type Expression, type ExpressionOf, stringOf } from '../syntax/tree.ts';
import { ANY, type AttributeType, PRIMITIVES, type Type } from '../values/type.ts';
import { evaluateConstant } from './argument.ts';
import { convertOrFault, type Scope } from './scope.ts';

const RULE = 'type-expression';
const CONSTRUCTORS = ['list', 'set', 'map', 'tuple', 'object'];

const USUAL_SLIPS = new Map([
  ...['int', 'integer', 'float', 'double', 'long'].map((name) => [name, 'number'] as const),
  ['boolean', 'bool'],
  ['str', 'string'],
]);

/** Reads a variable's `type`. A faulty part is reported, and reads as `any`. */
export function readVariableType(expression: Expression, scope: Scope): Type {
  // These two may stand bare, but only as the whole type.
  const bare = expression.kind === 'name' && (expression.name === 'list' || expression.name === 'map');
  return bare ? { kind: expression.name as 'list' | 'map', item: ANY } : readType(expression, scope);
}

function refuse(expression: Expression, scope: Scope, message: string): Type {
  scope.reporter.error(RULE, expression, message);
  return ANY;
}

function readType(expression: Expression, scope: Scope): Type {
  if (expression.kind === 'call') return readConstructor(expression, scope);
  if (expression.kind !== 'name') {
    return refuse(
      expression,
      scope,
      'A type is a keyword such as string, or a call such as list(string), with no quotes.',
    );
  }
  const { name } = expression;
  const type = PRIMITIVES.get(name);
  if (type) return type;
  if (CONSTRUCTORS.includes(name))
    return refuse(expression, scope, `${name} needs the types inside it, as in ${exampleOf(name)}.`);
  const message = `${quote(name)} is not a type.`;
  const unknownName = {
    rule: RULE,
    name,
    span: expression,
    candidates: PRIMITIVES.keys(),
    meant: USUAL_SLIPS.get(name),
    message,
  };
  reportUnknownName(scope.reporter, unknownName);
  return ANY;
}

function exampleOf(kind: string): string {
  return `${kind}(${kind === 'object' ? '{ name = string }' : kind === 'tuple' ? '[string]' : 'string'})`;
}

function readConstructor(call: ExpressionOf<'call'>, scope: Scope): Type {
  const kind = call.name.text;
  if (kind === 'optional') return refuse(call, scope, 'optional() is only for the attributes of an object.');
  if (!CONSTRUCTORS.includes(kind)) {
    const message = `${quote(kind)} is not a type that takes arguments.`;
    reportUnknownName(scope.reporter, {
      rule: RULE,
      name: kind,
      span: call.name,
      candidates: CONSTRUCTORS,
      message,
    });
    return ANY;
  }
  const inner = call.args.length === 1 ? call.args[0] : undefined;
  if (inner && (kind === 'list' || kind === 'set' || kind === 'map'))
    return { kind, item: readType(inner, scope) };
  if (kind === 'tuple' && inner?.kind === 'tuple')
    return { kind, items: inner.items.map((item) => readType(item, scope)) };
  if (kind !== 'object' || inner?.kind !== 'object') {
    return refuse(call, scope, `${kind} takes one argument, as in ${exampleOf(kind)}.`);
  }
  const attributes = new Map<string, AttributeType>();
  for (const { key, value } of inner.items) {
    const name = stringOf(key);
    const quoted = scope.reporter.file.text[key.from] === '"' && !scope.reporter.file.path.endsWith('.json');
    if (name === undefined || quoted) refuse(key, scope, 'The attributes of an object type are bare names.');
    if (name !== undefined) attributes.set(name, readAttribute(value, scope));
  }
  return { kind, attributes: () => attributes };
}

function readAttribute(expression: Expression, scope: Scope): AttributeType {
  if (expression.kind !== 'call' || expression.name.text !== 'optional')
    return { type: readType(expression, scope) };
  const [inner, fallback, extra] = expression.args;
  if (!inner || extra) {
    return {
      optional: true,
      type: refuse(expression, scope, 'optional takes a type and, if wanted, a default.'),
    };
  }
  const type = readType(inner, scope);
  const value =
    fallback && convertOrFault(scope, evaluateConstant(fallback, scope), type, fallback, 'The default');
  return { type, optional: true, default: value };
}
