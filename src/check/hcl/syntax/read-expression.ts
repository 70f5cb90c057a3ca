import type { Cursor } from './cursor.ts';
import { MAX_OPERATORS, TOO_MANY_OPERATORS } from './limits.ts';
import { closeBracket, expectSign, failHere } from './mistakes.ts';
import { readObject, readTuple } from './read-collection.ts';
import { readSteps } from './read-steps.ts';
import { readHeredoc, readQuoted } from './read-template.ts';
import type { Expression, Name } from './tree.ts';

/** From the loosest to the tightest. */
const OPERATORS = [['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];
const PRECEDENCE = new Map(OPERATORS.flatMap((signs, level) => signs.map((sign) => [sign, level] as const)));
const OPERATOR = /\|\||&&|[=!]=|[<>]=?|[-+*%]|\/(?!\*)/y;
const NUMBER = /0x[\da-f]+|\d(?:\.*(?:\d|e[-+]?\d)){0,10000}/iy;
const KEYWORDS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/** Takes the `=` or `:` at the cursor, and the value after it. */
export function readAssignedValue(cursor: Cursor): Expression {
  const from = cursor.at;
  const sign = cursor.next;
  cursor.take(sign);
  if (cursor.next === '\n' || cursor.next === '')
    cursor.fail({ from, to: from + 1, message: `A value must follow this ${sign}.` });
  return readExpression(cursor);
}

export function readExpression(cursor: Cursor): Expression {
  const condition = readOperation(cursor, 0);
  if (!cursor.take('?')) return condition;
  const whenTrue = cursor.deeper(readExpression);
  expectSign(cursor, ':', 'A ? needs two results, with a : between them.');
  const whenFalse = cursor.deeper(readExpression);
  return { kind: 'conditional', from: condition.from, to: cursor.end, condition, whenTrue, whenFalse };
}

function readOperation(cursor: Cursor, loosest: number): Expression {
  const beside = cursor.operatorDepth;
  cursor.operatorDepth = 0;
  let left = readOperand(cursor);
  for (;;) {
    const operator = cursor.next === '\n' ? '' : cursor.match(OPERATOR);
    const level = PRECEDENCE.get(operator) ?? -1;
    if (level < loosest) break;
    cursor.take(operator);
    const operands = [left, readOperation(cursor, level + 1)];
    left = { kind: 'operation', from: left.from, to: cursor.end, operator, operands };
    if (++cursor.operatorDepth > MAX_OPERATORS) cursor.fail(TOO_MANY_OPERATORS);
  }
  cursor.operatorDepth = Math.max(beside, cursor.operatorDepth);
  return left;
}

function readOperand(cursor: Cursor): Expression {
  const { at: from, next: operator } = cursor;
  if (operator === '-' || operator === '!') {
    cursor.take(operator);
    const operands = [cursor.deeper(readOperand)];
    return { kind: 'operation', from, to: cursor.end, operator, operands };
  }
  const source = readValue(cursor);
  if (cursor.next !== '.' && cursor.next !== '[') return source;
  const steps = readSteps(cursor);
  return steps.length > 0 ? { kind: 'traversal', from, to: cursor.end, source, steps } : source;
}

function readValue(cursor: Cursor): Expression {
  const { at: from, next } = cursor;
  if (next === '"') return readQuoted(cursor);
  if (next === '[') return readTuple(cursor);
  if (next === '{') return readObject(cursor);
  if (next >= '0' && next <= '9') return readNumber(cursor);
  if (next === '<' && cursor.sees('<<')) return readHeredoc(cursor);
  if (next === '(') {
    cursor.enter('other');
    const inner = readExpression(cursor);
    closeBracket(cursor, ')');
    return { kind: 'group', from, to: cursor.end, inner };
  }
  const name = cursor.takeName();
  if (!name) return failHere(cursor);
  if (cursor.next === '(' || cursor.sees('::')) return readCall(cursor, name);
  const value = KEYWORDS.get(name.text);
  const { to } = name;
  return value === undefined
    ? { kind: 'name', from, to, name: name.text }
    : { kind: 'literal', from, to, value };
}

function readNumber(cursor: Cursor): Expression {
  const from = cursor.at;
  const written = cursor.match(NUMBER);
  const to = from + written.length;
  const value = Number(written);
  if (/x/i.test(written)) cursor.report({ from, to, message: 'HCL has no hexadecimal numbers.' });
  else if (Number.isNaN(value))
    cursor.report({ from, to, message: 'This is not a number. Text goes in double quotes.' });
  cursor.moveTo(to);
  return { kind: 'literal', from, to, value };
}

function readCall(cursor: Cursor, first: Name): Expression {
  let name = first;
  while (cursor.take('::')) {
    const part = cursor.takeName();
    if (!part) return failHere(cursor, 'A name should follow the ::.');
    name = { from: name.from, to: part.to, text: `${name.text}::${part.text}` };
  }
  if (!cursor.sees('(')) return failHere(cursor, 'A function is called with ( and ).');
  cursor.enter('other');
  const args: Expression[] = [];
  let spread = false;
  while (!cursor.sees(')')) {
    args.push(readExpression(cursor));
    spread = cursor.take('...');
    if (spread || !cursor.take(',')) break;
  }
  closeBracket(cursor, ')');
  return { kind: 'call', from: name.from, to: cursor.end, name, args, spread };
}
