// Puts into words what the readers did not expect.

import type { Cursor } from './cursor.ts';
import type { Expression, SyntaxProblem } from './tree.ts';

export const LINE_BREAK =
  'The line before this ends too early. To split an expression, put it in parentheses.';

const TOKEN = /[\p{ID_Continue}-]{1,40}|"[^"\n]{0,40}"|\.\.\.|\/\*|&&|\|\||./suy;
const INVISIBLE = /^[\p{Z}\p{C}]/u;

const HINTS: [RegExp, string][] = [
  [/^(?:\.\.\.|…)/, 'Replace it with the lines that it stands for.'],
  [/^['`“”‘’]/, 'Strings go in straight double quotes.'],
  [/^[，：；＝（）｛｝［］]/, 'It is a full-width character. Use the ASCII one.'],
  [/^;/, 'Put each argument on a line of its own.'],
  [/^\/\*/, 'The comment is never closed.'],
  [INVISIBLE, 'It looks like a space, or like nothing. Remove it, or type a plain space.'],
];

export function problemHere(cursor: Cursor, message: string): SyntaxProblem {
  return { from: cursor.at, to: cursor.at + cursor.match(TOKEN).length, message };
}

function describe(cursor: Cursor, advice: string): SyntaxProblem {
  const { text, bracket, end } = cursor;
  if (cursor.at === text.length) {
    const { from, to } = bracket ?? { from: Math.max(0, end - 1), to: end };
    const message = bracket
      ? `This ${text.slice(from, to)} is never closed.`
      : 'The file ends too early, after this.';
    return { from, to, message };
  }
  if (cursor.next === '\n') return problemHere(cursor, LINE_BREAK);
  const found = cursor.match(TOKEN);
  const shown = INVISIBLE.test(found)
    ? `U+${found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
    : found;
  const hint = HINTS.find(([pattern]) => pattern.test(found))?.[1] ?? advice;
  return problemHere(cursor, `${shown} is not expected here. ${hint}`.trim());
}

/** Ends the reading at the next token. `advice` is given unless that token is a common mistake by itself. */
export function failHere(cursor: Cursor, advice = ''): Expression {
  const from = cursor.at;
  if (!cursor.failed) cursor.fail(describe(cursor, advice));
  return { kind: 'invalid', from, to: cursor.end };
}

export function expectSign(cursor: Cursor, sign: string, advice = `A ${sign} should come before it.`): void {
  if (!cursor.take(sign)) failHere(cursor, advice);
}

/** Takes the bracket that closes the innermost open one. */
export function closeBracket(cursor: Cursor, sign: string): void {
  const startsValue = /[\w"{]/.test(cursor.next);
  expectSign(cursor, sign, startsValue ? 'A comma or a closing bracket may be missing before it.' : '');
  cursor.leave();
}
