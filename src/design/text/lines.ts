// The text is the editor's, so its lines end in LF.
import type { TextEdit } from '../../check/finding.ts';
import type { Span } from '../../check/reporter.ts';

export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !'\n\ufeff'.includes(text[start - 1] as string)) start--;
  return start;
}

/** The offset of the line's break, or of the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

export function lineNumber(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** The white space that the line starts with. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), lineEnd(text, offset)))?.[0] ?? '';
}

export function startsLine(text: string, offset: number): boolean {
  return text.slice(lineStart(text, offset), offset).trim() === '';
}

/** Whether nothing but a comment follows on the line. */
export function endsLine(text: string, offset: number): boolean {
  return /^\s*(?:$|#|\/\/)/.test(text.slice(offset, lineEnd(text, offset)));
}

export function hasBlankLine(text: string, { from, to }: Span): boolean {
  return /\n[ \t]*\n/.test(text.slice(from, to));
}

export function trimEnd(text: string, { from, to }: Span): number {
  return from + text.slice(from, to).trimEnd().length;
}

export function insertAt(offset: number, insert: string): TextEdit {
  return { from: offset, to: offset, insert };
}

export function replace({ from, to }: Span, insert = ''): TextEdit {
  return { from, to, insert };
}

export function indented(lines: readonly string[], indent: string): string[] {
  return lines.map((line) => line && indent + line);
}

/** Lines of which the first continues a line of the text, and the others start at `indent`. */
export function joined([first = '', ...rest]: readonly string[], indent: string): string {
  return [first, ...indented(rest, indent)].join('\n');
}

/** New lines below the line of `offset`. */
export function linesAfter(text: string, offset: number, lines: readonly string[], indent = ''): TextEdit {
  return insertAt(lineEnd(text, offset), joined(['', ...lines], indent));
}

/** Takes out the lines that the span has to itself, and a blank line that would be left over. Else only the span. */
export function removeLines(text: string, span: Span): TextEdit {
  if (!startsLine(text, span.from) || !endsLine(text, span.to)) return replace(span);
  const from = lineStart(text, span.from);
  const to = lineEnd(text, span.to);
  const after = /^(\n)?([ \t]*\n)?([ \t]*)(.?)/.exec(text.slice(to)) as RegExpExecArray;
  const [, ownBreak = '', blankAfter = '', nextIndent = ''] = after;
  const before = /\n([ \t]*\n)?$/.exec(text.slice(Math.max(0, from - 200), from));
  const [allBefore = '', blankBefore = ''] = before ?? [];
  if (!ownBreak) return replace({ from: from - allBefore.length, to });
  const isLast = blankAfter !== '' || !after[4] || nextIndent.length < span.from - from;
  if (blankBefore && isLast) return replace({ from: from - blankBefore.length, to: to + ownBreak.length });
  const isFirst =
    from === 0 ||
    (/[:{]\s*$/.test(text.slice(Math.max(0, from - 3), from)) && nextIndent.length === span.from - from);
  return replace({ from, to: to + ownBreak.length + (isFirst ? blankAfter.length : 0) });
}
