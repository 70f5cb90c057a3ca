import type { Cursor } from './cursor.ts';
import { failHere, LINE_BREAK, problemHere } from './mistakes.ts';
import { readAssignedValue } from './read-expression.ts';
import { readQuoted } from './read-template.ts';
import { type Block, type Body, type Name, stringOf } from './tree.ts';

const ONE_LINE = 'A block on one line holds one argument at most, and closes on that line.';
const OWN_LINE = 'An argument or a block must end its line. Move this to a line of its own.';
const CONTINUES_EXPRESSION = /[?:+*%<>=&|]|\/(?!\*)|-(?!-)|!=|\.\w/y;

export function readFileBody(cursor: Cursor): Body {
  const body: Body = { from: 0, to: cursor.text.length, attributes: [], blocks: [] };
  cursor.passLineEnds();
  if (cursor.sees('{'))
    cursor.fail(problemHere(cursor, 'This looks like JSON, which belongs in a .tf.json file.'));
  readItems(cursor, body, '');
  return body;
}

/** `closer` is empty for the end of the file. */
function readItems(cursor: Cursor, body: Body, closer: string): void {
  for (cursor.passLineEnds(); cursor.next !== closer && !cursor.failed; cursor.passLineEnds()) {
    readItem(cursor, body);
    if (cursor.next === '\n' || cursor.next === '') continue;
    if (cursor.next === closer || /[\p{ID_Start}_]/u.test(cursor.next))
      cursor.report(problemHere(cursor, OWN_LINE));
    else failHere(cursor, cursor.next === ',' ? 'Arguments are separated by line ends.' : '');
  }
}

function readItem(cursor: Cursor, body: Body): void {
  const name = cursor.takeName();
  if (name && cursor.sees('=') && !cursor.sees('==')) {
    const value = readAssignedValue(cursor);
    body.attributes.push({ from: name.from, to: cursor.end, name, value });
  } else if (name) body.blocks.push(readBlock(cursor, name));
  else if (body.attributes.length > 0 && cursor.match(CONTINUES_EXPRESSION))
    cursor.fail(problemHere(cursor, LINE_BREAK));
  else failHere(cursor, cursor.sees('"') ? 'The name of an argument has no quotes.' : '');
}

function readLabel(cursor: Cursor): Name | undefined {
  if (!cursor.sees('"')) return cursor.takeName();
  const label = readQuoted(cursor);
  const { from, to } = label;
  const text = stringOf(label);
  if (text === undefined)
    cursor.report({ from, to, message: 'A label is plain text, without ${…} or %{…}.' });
  return { from, to, text: text ?? '' };
}

function readBlock(cursor: Cursor, type: Name): Block {
  const labels: Name[] = [];
  for (let label = readLabel(cursor); label; label = readLabel(cursor)) labels.push(label);
  const body: Body = { from: cursor.at, to: 0, attributes: [], blocks: [] };
  if (cursor.text.startsWith('{', cursor.at)) readBraces(cursor, body);
  else if (cursor.next === '\n' || cursor.next === '') {
    const { from, to } = labels.at(-1) ?? type;
    const problem = {
      from,
      to,
      message: 'A block needs { and } after this, as an argument needs = and a value.',
    };
    // What follows can be trusted only if it is another such header, as in a list of variables.
    if (cursor.text.startsWith(type.text, cursor.at)) cursor.report(problem);
    else cursor.fail(problem);
  } else failHere(cursor, 'Write name = value, or a block with { and }.');
  body.to = cursor.end;
  return { from: type.from, to: body.to, type, labels, body };
}

function readBraces(cursor: Cursor, body: Body): void {
  if (!cursor.sees('{'))
    cursor.report(problemHere(cursor, 'The { of a block must be on the line of its header.'));
  cursor.enter('block');
  if (/[\p{ID_Start}_]/u.test(cursor.next)) {
    const nested = problemHere(cursor, ONE_LINE);
    readItem(cursor, body);
    if (body.blocks.length > 0) cursor.report(nested);
    else if (!cursor.sees('}') && cursor.at < cursor.text.length)
      cursor.report(problemHere(cursor, ONE_LINE));
  }
  readItems(cursor, body, '}');
  cursor.take('}');
  cursor.leave();
}
