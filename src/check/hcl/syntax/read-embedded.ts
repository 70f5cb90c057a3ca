import { Cursor } from './cursor.ts';
import { failHere } from './mistakes.ts';
import { readExpression } from './read-expression.ts';
import { readBareTemplate } from './read-template.ts';
import type { Expression, Span, SyntaxProblem } from './tree.ts';

interface Embedded {
  value: Expression;
  problems: SyntaxProblem[];
}

function withOffsets(node: unknown, place: (offset: number, side: keyof Span) => number): unknown {
  if (typeof node !== 'object' || node === null) return node;
  if (Array.isArray(node)) return node.map((item) => withOffsets(item, place));
  return Object.fromEntries(
    Object.entries(node).map(([key, value]) => [
      key,
      key === 'from' || key === 'to' ? place(value, key) : withOffsets(value, place),
    ]),
  );
}

/** Parses the content of the JSON string at `quoted`, giving spans in the file. */
export function readEmbedded(content: string, as: 'template' | 'expression', quoted: Span): Embedded {
  const cursor = new Cursor(content);
  cursor.passLineEnds();
  const value = as === 'template' ? readBareTemplate(cursor) : readExpression(cursor);
  if (cursor.at < content.length) failHere(cursor);
  const { problems } = cursor;
  // Escapes shift the offsets inside a string, so all of it then stands for each part.
  const exact = content.length === quoted.to - quoted.from - 2;
  const placed = withOffsets({ value, problems }, (offset, side) =>
    exact ? quoted.from + 1 + offset : quoted[side],
  ) as Embedded;
  return as === 'template' ? { ...placed, value: { ...placed.value, ...quoted } } : placed;
}
