// The plain text of a string or a heredoc: escapes, strip markers and indents.

import type { ExpressionOf } from './tree.ts';

export type Text = ExpressionOf<'literal'> & { value: string };

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function decodeEscapes(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/g, (_, code: string) =>
    code.length > 1
      ? String.fromCodePoint(Math.min(Number.parseInt(code.slice(1), 16), 0x10ffff))
      : (ESCAPES[code] ?? code),
  );
}

/** The text between two other parts of a template. Only a quoted one has backslash escapes. */
export function textBetween(source: string, from: number, to: number, quoted: boolean): Text {
  let value = source
    .slice(from, to)
    .replaceAll('\r\n', '\n')
    .replace(/([$%])\1\{/g, '$1{');
  if (quoted) value = decodeEscapes(value);
  // A strip marker reaches as far as the end of the line next to it.
  if (from >= 2 && source.startsWith('~}', from - 2)) value = value.replace(/^[ \t]*\n?/, '');
  if (/^[$%]\{~/.test(source.slice(to, to + 3))) {
    const lastLine = value.lastIndexOf('\n', value.length - 2) + 1;
    value = value.slice(0, lastLine) + value.slice(lastLine).trimEnd();
  }
  return { kind: 'literal', from, to, value };
}

/** `<<-` takes the least indent of the lines that are not blank off each of them. */
export function removeIndent(texts: Text[]): void {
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
