// Items between brackets: YAML's flow style, JSON, and HCL's tuples and objects.
import type { TextEdit } from '../../check/finding.ts';
import type { Span } from '../../check/reporter.ts';
import {
  endsLine,
  indentAt,
  indented,
  insertAt,
  joined,
  linesAfter,
  removeLines,
  replace,
  startsLine,
} from './lines.ts';

/** The span includes the brackets. */
export interface Brackets extends Span {
  items: readonly Span[];
  /** A line break separates items too, as in an HCL object. */
  commasOptional?: boolean;
}

/** An item on one line, and as the lines that it takes where there is room. */
export interface Rendering {
  inline: string;
  lines: string[];
}

const GAP = /(?:\s|#.*|\/\/.*|\/\*[\s\S]*?\*\/)*/y;

function commaAfter(text: string, item: Span): Span | undefined {
  GAP.lastIndex = item.to;
  GAP.test(text);
  return text[GAP.lastIndex] === ',' ? { from: GAP.lastIndex, to: GAP.lastIndex + 1 } : undefined;
}

/** `unit` is one level of indentation. With none, empty brackets stay on their line. */
export function appendItem(text: string, brackets: Brackets, item: Rendering, unit?: string): TextEdit[] {
  const last = brackets.items.at(-1);
  const inside = { from: brackets.from + 1, to: brackets.to - 1 };
  if (!last) {
    const indent = indentAt(text, brackets.from);
    if (endsLine(text, inside.from))
      return [linesAfter(text, inside.from, item.lines, indent + (unit ?? '  '))];
    if (unit === undefined) return [insertAt(inside.from, item.inline)];
    return [insertAt(inside.from, joined(['', ...indented(item.lines, unit), ''], indent))];
  }
  const comma = commaAfter(text, last);
  const end = (comma ?? last).to;
  // Minified JSON stays minified.
  const separator = /^\s*\{"[^"]*":\S/.test(text) ? ',' : ', ';
  if (!startsLine(text, last.from) || !endsLine(text, end))
    return [insertAt(last.to, separator + item.inline)];
  const added = linesAfter(text, end, item.lines, indentAt(text, last.from));
  if (comma) return [{ ...added, insert: `${added.insert},` }];
  const [first, second] = brackets.items;
  const usesCommas = !brackets.commasOptional || (first && second && commaAfter(text, first));
  return usesCommas ? [insertAt(last.to, ','), added] : [added];
}

export function removeItem(text: string, { items }: Brackets, index: number): TextEdit[] {
  const item = items[index] as Span;
  const previous = items[index - 1];
  const comma = commaAfter(text, item);
  const commaBefore = comma || index < items.length - 1 ? undefined : previous && commaAfter(text, previous);
  const whole = { from: item.from, to: (comma ?? item).to };
  if (startsLine(text, whole.from) && endsLine(text, whole.to))
    return [...(commaBefore ? [replace(commaBefore)] : []), removeLines(text, whole)];
  if (!commaBefore) return [replace({ ...whole, to: whole.to + (comma && text[whole.to] === ' ' ? 1 : 0) })];
  const isAdjacent = text.slice(commaBefore.to, item.from).trim() === '';
  return isAdjacent
    ? [replace({ from: commaBefore.from, to: item.to })]
    : [replace(commaBefore), replace(item)];
}
