import type { Token } from './grammar-nodes.ts';
import type { Span, SyntaxProblem } from './tree.ts';

export interface Bracket extends Span {
  /** Line ends matter in a block and an object, and nowhere else. */
  kind: 'block' | 'one-line block' | 'object' | 'string' | 'heredoc' | 'other';
}

export const OPEN_STRING =
  'This string is not closed on its line. For text of several lines, use \\n or a heredoc.';

const HINTS: [RegExp, string][] = [
  [/^(?:\.\.\.|…)/, 'Replace it with the lines that it stands for.'],
  [/^['`“”‘’]/, 'Strings go in straight double quotes.'],
  [/^[，：；＝（）｛｝［］]/, 'It is a full-width character. Use the ASCII one.'],
  [/^;/, 'Put each argument on a line of its own.'],
];

export function restOfLine(text: string, from: number): Span {
  return { from, to: from + text.slice(from).search(/\r?\n|$/) };
}

/** Says what the grammar could not accept after `offset`, inside the innermost open bracket. */
export function describeFailure(
  text: string,
  offset: number,
  inside: Bracket | undefined,
  previous: Token | undefined,
): SyntaxProblem {
  const from = offset + text.slice(offset).search(/\S|$/);
  if (inside?.kind === 'string') return stringFailure(text, from, inside);
  if (inside?.kind === 'heredoc') {
    return {
      ...restOfLine(text, inside.from),
      message: 'This heredoc is not closed by its name on a line of its own.',
    };
  }
  if (previous?.type === '=' && (from === text.length || text.slice(previous.to, from).includes('\n'))) {
    return { from: previous.from, to: previous.to, message: 'A value must follow this =.' };
  }
  if (from === text.length) {
    const { from, to } = inside ?? previous ?? { from: 0, to: 0 };
    const message = inside
      ? `This ${text.slice(from, to)} is never closed.`
      : 'The file ends too early, after this.';
    return { from, to, message };
  }
  const found = /^(?:[\p{ID_Continue}-]{1,40}|"[^"\n]{0,40}"|\.\.\.|.)/su.exec(text.slice(from))?.[0] ?? '';
  const hint = HINTS.find(([pattern]) => pattern.test(found))?.[1] ?? hintAfter(found, inside, previous);
  return { from, to: from + found.length, message: `${found} is not expected here. ${hint}`.trim() };
}

function stringFailure(text: string, from: number, string: Bracket): SyntaxProblem {
  if (text[from] !== '\\' || text.slice(string.from, from).includes('\n')) {
    return { ...restOfLine(text, string.from), message: OPEN_STRING };
  }
  const sequence = text.slice(from, from + 2).trim();
  const message = `${sequence} is not a valid escape. For a backslash, write \\\\.`;
  return { from, to: from + sequence.length, message };
}

function hintAfter(found: string, inside: Bracket | undefined, previous: Token | undefined): string {
  if (inside?.kind === 'other' && /^[\w"{]/.test(found))
    return 'A comma or a closing bracket may be missing before it.';
  if (inside && !inside.kind.endsWith('block')) return '';
  if (found === ',') return 'Arguments are separated by line ends.';
  if (previous?.begins || previous?.type === 'identifier')
    return 'Write name = value, or a block with { and }.';
  return found.startsWith('"') ? 'The name of an argument has no quotes.' : '';
}
