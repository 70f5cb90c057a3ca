import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { type Declaration, repetitionOf } from '../module/module.ts';
import { instanceType } from '../module/providers.ts';
import type { Expression, Name, Step } from '../syntax/tree.ts';
import { ANYTHING, Unknown, type Value } from '../values/value.ts';
import { evaluate } from './evaluate.ts';
import { type Reference, referenceOf, rootName, visitExpressions } from './reference.ts';
import { boundValue, fault, type Scope, severityIn } from './scope.ts';
import { traverse } from './traverse.ts';

const OUT_OF_PLACE = new Map([
  ['count', 'count is only available inside a block that sets count.'],
  ['each', 'each is only available inside a block that sets for_each.'],
  ['self', 'self is only available in provisioner, connection and postcondition blocks.'],
]);

const NOUNS = new Map([
  ['var', 'variable'],
  ['local', 'local value'],
  ['module', 'module call'],
  ['data', 'data source'],
  ['ephemeral', 'ephemeral resource'],
]);

/** The objects that every module has. */
const BUILT_IN = new Map([
  ['path', ['module', 'root', 'cwd']],
  ['terraform', ['workspace', 'applying']],
  ['tofu', ['workspace', 'applying']],
]);

/** Checks and evaluates the whole value of an argument. */
export function evaluateArgument(expression: Expression, scope: Scope): Value {
  if (expression.kind !== 'literal') checkReferences(expression, scope);
  return evaluate(expression, scope);
}

/** For a default or a value in a .tfvars file, where nothing can be looked up or called. */
export function evaluateConstant(expression: Expression, scope: Scope): Value {
  let constant = true;
  visitExpressions(expression, (part, loopNames) => {
    const root = rootName(part);
    if (part.kind !== 'call' && (root === undefined || loopNames.includes(root))) return;
    constant = false;
    const message = `${part.kind === 'call' ? 'A function call' : 'A reference'} is not allowed here. The value must be written out.`;
    scope.reporter.error('invalid-reference', part, message);
  });
  return constant ? evaluate(expression, scope) : ANYTHING;
}

/** Terraform checks every reference of an argument, even in a branch that it does not take. */
export function checkReferences(expression: Expression, scope: Scope): void {
  visitExpressions(expression, (part, loopNames) => {
    const root = rootName(part);
    if (root === undefined || loopNames.includes(root) || boundValue(scope, root) !== undefined) return;
    const reference = OUT_OF_PLACE.has(root) ? undefined : referenceOf(part);
    if (!reference) {
      const message =
        OUT_OF_PLACE.get(root) ??
        `${quote(root)} is not a whole reference, such as var.name or type.name.id. Text needs quotes.`;
      scope.reporter.report(severityIn(scope), 'invalid-reference', part, message);
      return;
    }
    const declaration = findDeclaration(reference, scope);
    if (declaration?.resource) checkResourcePath(declaration, reference, scope);
  });
}

/** Reports the reference if it names nothing. */
export function findDeclaration(reference: Reference, scope: Scope): Declaration | undefined {
  const { module, reporter } = scope;
  const { address, names } = reference;
  const root = (names[0] as Name).text;
  const name = names.at(-1) as Name;
  const declaration =
    root === 'output' || root === 'check' || root === 'provider'
      ? undefined
      : module.declarations.get(address);
  const builtIn = BUILT_IN.get(root);
  if (declaration || builtIn?.includes(name.text) || (!builtIn && module.mayDeclare(address)))
    return declaration;

  const message = builtIn
    ? `${root} has no attribute ${quote(name.text)}.`
    : `The ${NOUNS.get(root) ?? 'resource'} ${quote(address)} is not declared.`;
  const candidates = builtIn?.map((member) => `${root}.${member}`) ?? module.declarations.keys();
  // A forgotten `data.` is too far from the name to be found as a misspelling.
  const meant = module.declarations.has(`data.${address}`) ? `data.${address}` : undefined;
  const unknownName = {
    rule: 'unknown-reference',
    name: address,
    span: reference,
    candidates,
    meant,
    message,
  };
  reportUnknownName(reporter, { ...unknownName, severity: severityIn(scope) });
  return undefined;
}

const isFixed = (step: Step): boolean =>
  step.kind === 'member' || (step.kind === 'index' && step.key.kind === 'literal');

/** Terraform holds a path against the schema as far as the path is written out. */
function checkResourcePath(declaration: Declaration, reference: Reference, scope: Scope): void {
  const end = reference.rest.findIndex((step) => !isFixed(step));
  const steps = end < 0 ? reference.rest : reference.rest.slice(0, end);
  const [first] = steps;
  if (!first) return;
  const repetition = repetitionOf(declaration)?.name.text;

  if (repetition && first.kind === 'member') {
    const key = repetition === 'count' ? '[0] or [*]' : '["key"]';
    fault(
      scope,
      'invalid-access',
      first,
      `${reference.address} sets ${repetition}, so pick an instance first, as with ${key}.`,
    );
  } else if (!repetition && first.kind === 'index') {
    fault(
      scope,
      'invalid-access',
      first,
      `${reference.address} sets neither count nor for_each, so it takes no index.`,
    );
  } else {
    traverse(
      new Unknown(instanceType(scope.module, declaration), { firm: true }),
      steps.slice(repetition ? 1 : 0),
      scope,
    );
  }
}
