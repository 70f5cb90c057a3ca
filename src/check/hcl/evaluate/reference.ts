import type { Expression, Name, Span, Step } from '../syntax/tree.ts';

export interface Reference extends Span {
  /** Such as `var.name`, `data.aws_ami.web` or `aws_instance.web`. */
  address: string;
  /** The parts of the address as they are written. */
  names: Name[];
  /** The steps that follow the address. */
  rest: Step[];
}

const THREE_PARTS = new Set(['data', 'ephemeral', 'resource', 'action']);

/** Undefined when the expression does not start with a whole address. */
export function referenceOf(expression: Expression): Reference | undefined {
  if (expression.kind !== 'traversal' || expression.source.kind !== 'name') return undefined;
  const { source, steps } = expression;
  const names: Name[] = [{ from: source.from, to: source.to, text: source.name }];
  const length = THREE_PARTS.has(source.name) ? 3 : 2;
  let address = source.name === 'resource' ? '' : source.name;
  for (const step of steps) {
    if (step.kind !== 'member' || names.length === length) break;
    names.push(step.name);
    address += address ? `.${step.name.text}` : step.name.text;
  }
  if (names.length < length) return undefined;
  return { from: source.from, to: (names.at(-1) as Name).to, address, names, rest: steps.slice(length - 1) };
}

function keysOf(steps: readonly Step[]): Expression[] {
  if (steps.every((step) => step.kind === 'member')) return [];
  return steps.flatMap((step) =>
    step.kind === 'splat' ? keysOf(step.steps) : step.kind === 'index' ? step.key : [],
  );
}

function partsOf(expression: Expression): (Expression | undefined)[] {
  switch (expression.kind) {
    case 'template':
      return expression.parts;
    case 'join':
      return [expression.loop];
    case 'group':
      return [expression.inner];
    case 'tuple':
      return expression.items;
    case 'object':
      return expression.items.flatMap(({ key, value }) => [key, value]);
    case 'traversal':
      return expression.source.kind === 'name'
        ? keysOf(expression.steps)
        : [expression.source, ...keysOf(expression.steps)];
    case 'call':
      // The second argument of `convert` is a type.
      return expression.name.text === 'convert' ? expression.args.slice(0, 1) : expression.args;
    case 'operation':
      return expression.operands;
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'for':
      return [expression.key, expression.value, expression.condition];
    default:
      return [];
  }
}

/** Visits an expression and all inside it, with the loop names in force. The name that starts a traversal is part of it. */
export function visitExpressions(
  expression: Expression,
  visit: (expression: Expression, loopNames: readonly string[]) => void,
  loopNames: readonly string[] = [],
): void {
  visit(expression, loopNames);
  let inside = loopNames;
  if (expression.kind === 'for') {
    visitExpressions(expression.collection, visit, loopNames);
    inside = [...loopNames, ...expression.names.map(({ text }) => text)];
  }
  for (const part of partsOf(expression)) if (part) visitExpressions(part, visit, inside);
}

/** The name that an expression starts with, if it is a name or a path from one. */
export function rootName(expression: Expression): string | undefined {
  const root = expression.kind === 'traversal' ? expression.source : expression;
  return root.kind === 'name' ? root.name : undefined;
}
