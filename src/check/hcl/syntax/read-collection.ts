import type { Bracket, Cursor } from './cursor.ts';
import { closeBracket, expectSign, failHere, problemHere } from './mistakes.ts';
import { readAssignedValue, readExpression } from './read-expression.ts';
import type { Expression, Name, ObjectItem } from './tree.ts';

export function readTuple(cursor: Cursor): Expression {
  const from = cursor.at;
  cursor.enter('other');
  if (cursor.takeKeyword('for')) return readLoop(cursor, from, ']');
  const items: Expression[] = [];
  while (!cursor.sees(']')) {
    items.push(readExpression(cursor));
    if (!cursor.take(',')) break;
  }
  closeBracket(cursor, ']');
  return { kind: 'tuple', from, to: cursor.end, items };
}

export function readObject(cursor: Cursor): Expression {
  const from = cursor.at;
  cursor.enter('object');
  cursor.passLineEnds();
  if (cursor.takeKeyword('for')) {
    (cursor.bracket as Bracket).kind = 'other';
    return readLoop(cursor, from, '}');
  }
  const items: ObjectItem[] = [];
  for (; !cursor.sees('}') && !cursor.failed; cursor.passLineEnds()) {
    items.push(readItem(cursor));
    if (cursor.take(',') || cursor.next === '\n' || cursor.next === '}') continue;
    if (/[\w"]/.test(cursor.next))
      cursor.report(problemHere(cursor, 'The items of an object need a comma or a line end between them.'));
    else failHere(cursor);
  }
  closeBracket(cursor, '}');
  return { kind: 'object', from, to: cursor.end, items };
}

function readItem(cursor: Cursor): ObjectItem {
  const key = readExpression(cursor);
  const value =
    cursor.sees('=') || cursor.sees(':')
      ? readAssignedValue(cursor)
      : failHere(cursor, 'Inside an object, write key = value.');
  const { from, to } = key;
  if (key.kind === 'name') return { key: { kind: 'literal', from, to, value: key.name }, value };
  return { key: key.kind === 'literal' && key.value === null ? { ...key, value: 'null' } : key, value };
}

/** What follows `for`, as far as the collection. */
export function readLoopHead(cursor: Cursor): { names: Name[]; collection: Expression } {
  const names: Name[] = [];
  do {
    const name = cursor.takeName();
    if (name) names.push(name);
    else failHere(cursor, 'A loop starts with for NAME in, or for KEY, NAME in.');
  } while (names.length < 2 && cursor.take(','));
  if (!cursor.takeKeyword('in')) failHere(cursor, 'The word in should come before it.');
  return { names, collection: readExpression(cursor) };
}

function readLoop(cursor: Cursor, from: number, closer: ']' | '}'): Expression {
  const { names, collection } = readLoopHead(cursor);
  expectSign(cursor, ':');
  const key = closer === '}' ? readExpression(cursor) : undefined;
  if (key) expectSign(cursor, '=>', 'A loop that makes an object gives key => value.');
  const value = readExpression(cursor);
  const grouped = key !== undefined && cursor.take('...');
  const condition = cursor.takeKeyword('if') ? readExpression(cursor) : undefined;
  closeBracket(cursor, closer);
  return { kind: 'for', from, to: cursor.end, names, collection, key, value, condition, grouped };
}
