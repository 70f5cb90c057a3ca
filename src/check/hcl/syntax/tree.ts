// The syntax tree of a .tf or .tf.json file. It is plain data, and offsets count UTF-16 units of the text.

import type { Span } from '../../reporter.ts';

export type { Span };

/** An identifier or a label. The span of a quoted one includes its quotes. */
export interface Name extends Span {
  text: string;
}

export interface Attribute extends Span {
  name: Name;
  value: Expression;
}

export interface Block extends Span {
  type: Name;
  labels: Name[];
  body: Body;
}

/** The span of a block's body includes its braces. */
export interface Body extends Span {
  attributes: Attribute[];
  blocks: Block[];
  /** JSON writes a block as it does an argument, so an attribute here may be either. */
  json?: boolean;
}

export type Step = Span &
  ({ kind: 'member'; name: Name } | { kind: 'index'; key: Expression } | { kind: 'splat'; steps: Step[] });

export interface ObjectItem {
  /** A bare name is given as a string literal. */
  key: Expression;
  value: Expression;
}

interface Loop {
  /** The item's name, after the key's name if there is one. */
  names: Name[];
  collection: Expression;
  /** Present when the result is an object. */
  key?: Expression;
  value: Expression;
  condition?: Expression;
  grouped?: boolean;
}

export type Expression = Span &
  (
    | { kind: 'literal'; value: string | number | boolean | null }
    /** The parts are joined as text. A `%{if}` is a conditional part. */
    | { kind: 'template'; parts: Expression[] }
    /** A `%{for}`: the results of the loop, joined as text. */
    | { kind: 'join'; loop: Expression }
    /** Parentheses, or a string that is one interpolation. */
    | { kind: 'group'; inner: Expression }
    | { kind: 'tuple'; items: Expression[] }
    | { kind: 'object'; items: ObjectItem[] }
    | { kind: 'name'; name: string }
    | { kind: 'traversal'; source: Expression; steps: Step[] }
    | { kind: 'call'; name: Name; args: Expression[]; spread: boolean }
    | { kind: 'operation'; operator: string; operands: Expression[] }
    | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
    | ({ kind: 'for' } & Loop)
    /** Stands for text that has a syntax error. */
    | { kind: 'invalid' }
  );

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export interface SyntaxProblem extends Span {
  message: string;
  /** The text may be valid, but it is past one of the checker's limits. */
  limit?: boolean;
}

/** When there are problems, the body holds what was read before the last. */
export interface SyntaxTree {
  body: Body;
  problems: SyntaxProblem[];
}

export function attributeOf(body: Body, name: string): Attribute | undefined {
  return body.attributes.find((attribute) => attribute.name.text === name);
}

export function blocksOf(body: Body, type: string): Block[] {
  return body.blocks.filter((block) => block.type.text === type);
}

export function stringOf(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'literal' && typeof expression.value === 'string'
    ? expression.value
    : undefined;
}

/** A block's type and labels. */
export function headerOf(block: Block): Span {
  const last = block.labels.at(-1) ?? block.type;
  return { from: block.body.json ? last.from : block.type.from, to: last.to };
}

export function isSetTo(body: Body, name: string, wanted: boolean): boolean {
  const value = attributeOf(body, name)?.value;
  return value?.kind === 'literal' && String(value.value) === String(wanted);
}
