import { childOf, type GrammarNode } from './grammar-nodes.ts';
import { readExpression, readLoopHead, type Source } from './read-expression.ts';
import type { Expression, ExpressionOf, Span } from './tree.ts';

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function decodeMarkers(text: string): string {
  return text.replace(/([$%])\1\{/g, '$1{');
}

export function decodeEscapes(text: string): string {
  if (!/[\\{]/.test(text)) return text;
  return decodeMarkers(text).replace(/\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/g, (_, code: string) =>
    code.length > 1
      ? String.fromCodePoint(Math.min(Number.parseInt(code.slice(1), 16), 0x10ffff))
      : (ESCAPES[code] ?? code),
  );
}

type Text = ExpressionOf<'literal'> & { value: string };

interface Template {
  source: Source;
  decode(text: string): string;
  /** Every run of plain text, in order. */
  texts: Text[];
}

/** `content` replaces the span between the quotes or the heredoc's markers. */
export function readTemplate(source: Source, node: GrammarNode, content?: Span): Expression {
  const quoted = node.type === 'quoted_template';
  const template: Template = { source, decode: quoted ? decodeEscapes : decodeMarkers, texts: [] };
  const lines = (): Span => ({
    from: source.text.indexOf('\n', node.from) + 1,
    to: source.text.lastIndexOf('\n', node.to - 1) + 1,
  });
  const all = readParts(
    template,
    node.children,
    content ?? (quoted ? { from: node.from + 1, to: node.to - 1 } : lines()),
  );
  if (source.text.startsWith('<<-', node.from)) removeIndent(template.texts);

  const span = source.locate(node);
  const parts = all.parts.filter((part) => part.kind !== 'literal' || part.value !== '');
  const [only = { kind: 'literal', value: '', ...span } as const] = parts;
  if (all.parts.length === 1) return { ...only, ...span };
  const isInterpolation = parts.length === 1 && childOf(node, 'template_directive') === undefined;
  return isInterpolation ? { kind: 'group', ...span, inner: only } : { kind: 'template', ...span, parts };
}

/** The grammar skips white space around text, so text is taken from between the other parts. */
function readParts(template: Template, nodes: GrammarNode[], span: Span): ExpressionOf<'template'> {
  const parts: Expression[] = [];
  let from = span.from;
  for (const node of nodes) {
    if (node.type !== 'template_interpolation' && node.type !== 'template_directive') continue;
    parts.push(readText(template, from, node.from));
    parts.push(
      node.type === 'template_directive'
        ? readDirective(template, node.children[0] ?? node)
        : readExpression(template.source, childOf(node, 'expression'), node),
    );
    from = node.to;
  }
  parts.push(readText(template, from, span.to));
  return { kind: 'template', ...template.source.locate(span), parts };
}

function readText({ source, decode, texts }: Template, from: number, to: number): Text {
  let value = decode(source.text.slice(from, to).replaceAll('\r\n', '\n'));
  // A strip marker reaches as far as the end of the line next to it.
  if (source.text.startsWith('~}', from - 2)) value = value.replace(/^[ \t]*\n?/, '');
  if (source.text.startsWith('{~', to + 1)) {
    const lastLine = value.lastIndexOf('\n', value.length - 2) + 1;
    value = value.slice(0, lastLine) + value.slice(lastLine).trimEnd();
  }
  const text: Text = { kind: 'literal', ...source.locate({ from, to }), value };
  texts.push(text);
  return text;
}

function readDirective(template: Template, node: GrammarNode): Expression {
  const span = template.source.locate(node);
  const [start = node] = node.children;
  const end = node.children.at(-1) ?? node;
  const between = (open: GrammarNode, close: GrammarNode): Expression => {
    const nodes = node.children.filter((child) => child.from >= open.to && child.to <= close.from);
    return readParts(template, nodes, { from: open.to, to: close.from });
  };
  if (node.type === 'template_for') {
    const head = readLoopHead(template.source, start);
    return { kind: 'join', ...span, loop: { kind: 'for', ...span, ...head, value: between(start, end) } };
  }
  const otherwise = childOf(node, 'template_else_intro');
  return {
    kind: 'conditional',
    ...span,
    condition: readExpression(template.source, childOf(start, 'expression'), start),
    whenTrue: between(start, otherwise ?? end),
    whenFalse: otherwise ? between(otherwise, end) : { kind: 'literal', ...span, value: '' },
  };
}

/** `<<-` takes the least indent of the lines that are not blank off each of them. */
function removeIndent(texts: Text[]): void {
  const indentIn = (index: number): RegExp => {
    const start = index === 0 ? '(?<=^|\\n)' : '(?<=\\n)';
    return new RegExp(`${start}[ \\t]*(?=${index === texts.length - 1 ? '\\S' : '\\S|$'})`, 'g');
  };
  const least = texts
    .flatMap((text, index) => text.value.match(indentIn(index)) ?? [])
    .reduce((least, indent) => Math.min(least, indent.length), Number.POSITIVE_INFINITY);
  for (const [index, text] of texts.entries()) {
    text.value = text.value.replace(indentIn(index), (indent) => indent.slice(least));
  }
}
