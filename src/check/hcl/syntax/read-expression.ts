import { childOf, childrenOf, type GrammarNode } from './grammar-nodes.ts';
import { decodeEscapes, readTemplate } from './read-template.ts';
import type { Expression, Name, ObjectItem, Span, Step } from './tree.ts';

export interface Source {
  text: string;
  /** Places a span in the file, when the text is a string inside it. */
  locate(span: Span): Span;
}

export function readName(source: Source, node: Span): Name {
  const { from, to } = source.locate(node);
  return { from, to, text: source.text.slice(node.from, node.to) };
}

/** `around` gives the place when recovery from a syntax error has left the node out. */
export function readExpression(source: Source, node: GrammarNode | undefined, around: Span): Expression {
  if (!node?.children[0]) return { kind: 'invalid', ...source.locate(around) };
  return readTerm(source, node.children);
}

/** The grammar lays an operand out flat: a value, or one in parentheses, and then its steps. */
function readTerm(source: Source, nodes: GrammarNode[]): Expression {
  const first = nodes[0] as GrammarNode;
  const value: Expression =
    first.type === '('
      ? {
          kind: 'group',
          ...source.locate({ from: first.from, to: (nodes[2] ?? first).to }),
          inner: readExpression(source, nodes[1], first),
        }
      : readValue(source, first);
  const steps = nodes.length > 1 ? readSteps(source, nodes) : [];
  const last = steps.at(-1);
  return last ? { kind: 'traversal', from: value.from, to: last.to, source: value, steps } : value;
}

function readSteps(source: Source, nodes: GrammarNode[]): Step[] {
  let steps: Step[] = [];
  for (const node of nodes) {
    if (node.type === 'get_attr' || node.type === 'index') steps.push(readAccess(source, node));
    else if (node.type === 'splat') steps = steps.concat(readSplat(source, node.children.at(-1) ?? node));
  }
  // An array that has grown has room to spare, and a build keeps thousands of trees.
  return steps.slice();
}

function readAccess(source: Source, node: GrammarNode): Step {
  const { from, to } = source.locate(node);
  const inner = node.children.at(-1) ?? node;
  if (node.type === 'get_attr') return { kind: 'member', from, to, name: readName(source, inner) };
  const key: Expression =
    inner.type === 'legacy_index'
      ? { kind: 'literal', from, to, value: Number(readName(source, inner).text.slice(1)) }
      : readExpression(source, childOf(inner, 'expression'), node);
  return { kind: 'index', from, to, key };
}

/** After the older `.*`, an index in brackets applies to the whole list and not to each item. */
function readSplat(source: Source, node: GrammarNode): Step[] {
  const nodes = node.children;
  const cut = node.type === 'attr_splat' ? nodes.findIndex((step) => childOf(step, 'new_index')) : -1;
  const [each, after] = cut < 0 ? [nodes, []] : [nodes.slice(0, cut), nodes.slice(cut)];
  return [
    { kind: 'splat', ...source.locate(node), steps: readSteps(source, each) },
    ...readSteps(source, after),
  ];
}

function readValue(source: Source, node: GrammarNode): Expression {
  const { from, to } = source.locate(node);
  const inner = node.children[0] ?? node;
  const expressionsOf = (parent: GrammarNode | undefined): Expression[] =>
    childrenOf(parent, 'expression').map((child) => readExpression(source, child, child));

  switch (node.type) {
    case 'literal_value':
      return { kind: 'literal', from, to, value: readLiteral(source.text.slice(node.from, node.to)) };
    case 'variable_expr':
      return { kind: 'name', from, to, name: source.text.slice(node.from, node.to) };
    case 'template_expr':
      return readTemplate(source, inner);
    case 'collection_value':
      return inner.type === 'tuple'
        ? { kind: 'tuple', from, to, items: expressionsOf(inner) }
        : {
            kind: 'object',
            from,
            to,
            items: childrenOf(inner, 'object_elem').map((item) => readItem(source, item)),
          };
    case 'function_call': {
      const args = childOf(node, 'function_arguments');
      const spread = childOf(args, 'ellipsis') !== undefined;
      return { kind: 'call', from, to, name: readName(source, inner), args: expressionsOf(args), spread };
    }
    case 'for_expr': {
      const [value = { kind: 'invalid', from, to } as const, key] = expressionsOf(inner).reverse();
      const [condition] = expressionsOf(childOf(inner, 'for_cond'));
      const grouped = childOf(inner, 'ellipsis') !== undefined;
      const head = readLoopHead(source, childOf(inner, 'for_intro') ?? node);
      return { kind: 'for', from, to, ...head, key, value, condition, grouped };
    }
    case 'operation':
      return readOperation(source, inner);
    case 'conditional':
      return readConditional(expressionsOf(node), { from, to });
    default:
      return { kind: 'invalid', from, to };
  }
}

export function readLoopHead(source: Source, node: GrammarNode): { names: Name[]; collection: Expression } {
  return {
    names: childrenOf(node, 'identifier').map((name) => readName(source, name)),
    collection: readExpression(source, childOf(node, 'expression'), node),
  };
}

function readLiteral(text: string): string | number | boolean | null {
  if (text[0] === '"') return decodeEscapes(text.slice(1, -1));
  if (text === 'true' || text === 'false') return text === 'true';
  return text === 'null' ? null : Number(text);
}

function readItem(source: Source, node: GrammarNode): ObjectItem {
  const [keyNode, valueNode] = childrenOf(node, 'expression');
  const key = readExpression(source, keyNode, node);
  const value = readExpression(source, valueNode, node);
  const isBare = key.kind === 'name' || (key.kind === 'literal' && key.value === null);
  if (!isBare) return { key, value };
  return {
    key: { kind: 'literal', from: key.from, to: key.to, value: key.kind === 'name' ? key.name : 'null' },
    value,
  };
}

function readOperation(source: Source, node: GrammarNode): Expression {
  const at = node.children.findIndex((child) => /^[-+*/%!<>=&|]+$/.test(child.type));
  const operands = [node.children.slice(0, at), node.children.slice(at + 1)]
    .filter((nodes) => nodes.length > 0)
    .map((nodes) => readTerm(source, nodes));
  return { kind: 'operation', ...source.locate(node), operator: node.children[at]?.type ?? '', operands };
}

/** The grammar groups `a ? b : c ? d : e` from the left, and HCL from the right. */
function readConditional([condition, whenTrue, whenFalse]: Expression[], span: Span): Expression {
  if (!condition || !whenTrue || !whenFalse) return { kind: 'invalid', ...span };
  if (condition.kind !== 'conditional')
    return { kind: 'conditional', ...span, condition, whenTrue, whenFalse };
  const rest = { from: condition.whenFalse.from, to: span.to };
  return {
    ...condition,
    ...span,
    whenFalse: readConditional([condition.whenFalse, whenTrue, whenFalse], rest),
  };
}
