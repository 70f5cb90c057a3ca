import { type Surroundings, surroundings } from './brackets.ts';
import { addressesIn } from './places.ts';

/** The span is that of the word around the cursor. */
export interface Cursor extends Surroundings {
  from: number;
  to: number;
  word: string;
  role: 'type' | 'key' | 'attribute' | 'value';
  /** The reference before an attribute, without its index. */
  owner: string;
  /** Nothing follows on the line, so a suggestion may write the rest. */
  endsLine: boolean;
}

const LONGEST_REFERENCE = 300;

export function cursorAt(text: string, offset: number): Cursor {
  const before = text.slice(Math.max(0, offset - LONGEST_REFERENCE), offset);
  const typed = /\w(?:[\w.-]|\[[\w.*]*\])*$/.exec(before)?.[0] ?? '';
  const around = surroundings(text, offset - typed.length);
  const { file, frames, statement, inside } = around;
  const lastDot = typed.lastIndexOf('.');
  const owner = typed.slice(0, Math.max(0, lastDot)).replace(/\[[^\]]*\]/g, '');
  let role: Cursor['role'] = 'value';
  if (frames.length === 0 && statement.length === 1) role = 'type';
  else if (inside === 'code' && addressesIn(file).has(owner)) role = 'attribute';
  else if (statement.length === 0 && (frames.at(-1)?.bracket ?? '{') === '{') role = 'key';
  const from = offset - typed.length + (role === 'attribute' ? lastDot + 1 : 0);
  const to = offset + (/^[\w-]*/.exec(text.slice(offset))?.[0].length ?? 0);
  const endsLine = /^[ \t]*(?:\n|$|\})/.test(text.slice(to));
  return { ...around, from, to, word: text.slice(from, to), role, owner, endsLine };
}
