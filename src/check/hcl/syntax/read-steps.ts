import type { Cursor } from './cursor.ts';
import { closeBracket, failHere, problemHere } from './mistakes.ts';
import { readExpression } from './read-expression.ts';
import type { Step } from './tree.ts';

const DIGITS = /\d+/y;
/** HCL takes these for one number. */
const TWO_INDEXES = /\d+\.\d/y;

const seesDot = (cursor: Cursor): boolean => cursor.next === '.' && !cursor.sees('...');

/** The members, indexes and splats that follow a value. */
export function readSteps(cursor: Cursor): Step[] {
  const steps: Step[] = [];
  while (seesDot(cursor) || cursor.next === '[') {
    const from = cursor.at;
    if (!cursor.take('.')) steps.push(readIndex(cursor));
    else if (cursor.take('*')) steps.push(readOlderSplat(cursor, from));
    else steps.push(readMember(cursor, from));
  }
  return steps;
}

function readIndex(cursor: Cursor): Step {
  const from = cursor.at;
  cursor.enter('other');
  const key = cursor.take('*') ? undefined : readExpression(cursor);
  closeBracket(cursor, ']');
  if (key) return { kind: 'index', from, to: cursor.end, key };
  const steps = cursor.deeper(readSteps);
  return { kind: 'splat', from, to: cursor.end, steps };
}

/** After `.*`, an index in brackets applies to the whole list and not to each item. */
function readOlderSplat(cursor: Cursor, from: number): Step {
  const steps: Step[] = [];
  while (seesDot(cursor)) {
    const dot = cursor.at;
    cursor.take('.');
    steps.push(readMember(cursor, dot));
  }
  return { kind: 'splat', from, to: cursor.end, steps };
}

/** What follows the dot at `from`: a name, or an index in its older form. */
function readMember(cursor: Cursor, from: number): Step {
  const name = cursor.takeName();
  if (name) return { kind: 'member', from, to: name.to, name };
  if (cursor.match(TWO_INDEXES))
    cursor.report(problemHere(cursor, 'Write two indexes in a row in brackets.'));
  const digits = cursor.match(DIGITS);
  if (!digits || !cursor.take(digits))
    return { kind: 'index', from, key: failHere(cursor, 'A name should follow the dot.'), to: cursor.end };
  const to = cursor.end;
  return { kind: 'index', from, to, key: { kind: 'literal', from, to, value: Number(digits) } };
}
