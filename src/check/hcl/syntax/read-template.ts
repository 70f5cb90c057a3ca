import { type Cursor, restOfLine } from './cursor.ts';
import { failHere, problemHere } from './mistakes.ts';
import { readLoopHead } from './read-collection.ts';
import { readExpression } from './read-expression.ts';
import { removeIndent, type Text, textBetween } from './template-text.ts';
import type { Expression, ExpressionOf, Span } from './tree.ts';

const PLAIN_STRING = /"[^"\\$%\n]*"/y;
const HEREDOC_START = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy;
/** The next thing that is not plain text. Escapes are matched so that they can be passed. */
const IN_QUOTES =
  /\$\$\{|%%\{|[$%]\{|\\(?:[nrt"\\]|u(?![dD][89a-fA-F])[\da-fA-F]{4}|U[\da-fA-F]{8})?|["\n]|$/g;
const IN_LINES = /\$\$\{|%%\{|[$%]\{|\n|$/g;
const OPEN_STRING = 'This string is not closed on its line. For text of several lines, use \\n or a heredoc.';

interface Template {
  cursor: Cursor;
  /** Where its quote or `<<` is. */
  from: number;
  /** A quote, a heredoc's name, or nothing when the template is the whole text. */
  closer: string;
  /** Where the next plain text starts. The cursor would pass its spaces. */
  at: number;
  /** Every run of plain text, in order. */
  texts: Text[];
}

/** Parts, as far as the template's end or the directive that closes them. */
type Parts = ExpressionOf<'template'> & { closedBy?: Span & { word: string } };

export function readQuoted(cursor: Cursor): Expression {
  const from = cursor.at;
  const plain = cursor.match(PLAIN_STRING);
  if (!plain) return readTemplate({ cursor, from, closer: '"', at: from + 1, texts: [] });
  cursor.moveTo(from + plain.length);
  return { kind: 'literal', from, to: cursor.end, value: plain.slice(1, -1) };
}

export function readHeredoc(cursor: Cursor): Expression {
  const from = cursor.at;
  const start = cursor.match(HEREDOC_START);
  if (start) {
    const closer = start.replace(/^<<-?/, '').trim();
    return readTemplate({ cursor, from, closer, at: from + start.length, texts: [] });
  }
  const message =
    'A heredoc starts with << and a name, and nothing may follow on that line, not even a space.';
  cursor.fail({ from, to: from + 2, message });
  return { kind: 'invalid', from, to: cursor.end };
}

export function readBareTemplate(cursor: Cursor): Expression {
  return readTemplate({ cursor, from: 0, closer: '', at: 0, texts: [] });
}

function readTemplate(template: Template): Expression {
  const { cursor, from, closer, texts } = template;
  const { parts: all, closedBy } = readParts(template);
  if (closedBy)
    cursor.fail({
      from: closedBy.from,
      to: closedBy.to,
      message: `Nothing is open for this ${closedBy.word}.`,
    });
  if (closer && cursor.text.startsWith('<<-', from)) removeIndent(texts);
  cursor.moveTo(closer ? cursor.text.indexOf(closer, template.at) + closer.length : template.at);

  const to = cursor.end;
  if (all.length === 1) return { ...(all[0] as Text), from, to };
  const parts = all.filter((part) => part.kind !== 'literal' || part.value !== '');
  // A directive has texts of its own.
  const isInterpolation = parts.length === 1 && texts.length === (all.length + 1) / 2;
  return isInterpolation
    ? { kind: 'group', from, to, inner: parts[0] as Expression }
    : { kind: 'template', from, to, parts };
}

/** Where the plain text from `template.at` ends: at `${`, `%{` or the template's end. */
function endOfText({ cursor, from, closer, at }: Template): number {
  const { text } = cursor;
  const pattern = closer === '"' ? IN_QUOTES : IN_LINES;
  const closesHeredoc = (line: number): boolean =>
    closer !== '' && text[line - 1] === '\n' && text.slice(line, restOfLine(text, line).to).trim() === closer;
  for (let next = at; !cursor.failed; next = pattern.lastIndex) {
    if (closesHeredoc(next)) return next;
    pattern.lastIndex = next;
    const { 0: found, index } = pattern.exec(text) as RegExpExecArray;
    if (found === closer || found === '${' || found === '%{') return index;
    if (found === '\\') {
      const sequence = text.slice(index, index + 2).trim();
      const message = `${sequence} is not a valid escape. For a backslash, write \\\\.`;
      cursor.fail({ from: index, to: index + sequence.length, message });
    } else if (closer === '"' && (found === '\n' || found === ''))
      cursor.fail({ ...restOfLine(text, from), message: OPEN_STRING });
    else if (found === '')
      cursor.fail({
        ...restOfLine(text, from),
        message: 'This heredoc is not closed by its name on a line of its own.',
      });
  }
  return text.length;
}

function readParts(template: Template): Parts {
  const { cursor, closer, texts, at: from } = template;
  const parts: Expression[] = [];
  for (;;) {
    const to = endOfText(template);
    const text = textBetween(cursor.text, template.at, to, closer === '"');
    texts.push(text);
    parts.push(text);
    template.at = to;
    const opener = cursor.text.slice(to, to + 2);
    if (opener !== '${' && opener !== '%{') return { kind: 'template', from, to, parts };
    cursor.enter('other', to, cursor.text[to + 2] === '~' ? to + 3 : to + 2);
    const word = opener === '%{' && ['else', 'endif', 'endfor'].find((word) => cursor.takeKeyword(word));
    if (word) {
      closeBraces(template);
      return { kind: 'template', from, to, parts, closedBy: { from: to, to: template.at, word } };
    }
    parts.push(
      opener === '${' ? readInterpolation(template) : cursor.deeper(() => readDirective(template, to)),
    );
  }
}

function closeBraces(template: Template): void {
  const { cursor } = template;
  const closer = ['}', '~}'].find((sign) => cursor.sees(sign));
  if (!closer) failHere(cursor, 'A } may be missing before it.');
  cursor.leave();
  template.at = cursor.at + (closer?.length ?? 0);
}

function readInterpolation(template: Template): Expression {
  const { cursor } = template;
  if (cursor.sees('}'))
    cursor.fail(problemHere(cursor, 'This ${…} is empty. To write the characters themselves, use $${.'));
  const value = readExpression(cursor);
  closeBraces(template);
  return value;
}

function readDirective(template: Template, from: number): Expression {
  const { cursor } = template;
  const head = cursor.takeKeyword('for') ? readLoopHead(cursor) : undefined;
  if (!head && !cursor.takeKeyword('if'))
    failHere(cursor, 'A %{…} holds if or for. To write the characters themselves, use %%{.');
  const condition = head?.collection ?? readExpression(cursor);
  closeBraces(template);
  const opening = { from, to: template.at };

  const { closedBy: afterBody, ...body } = readParts(template);
  const hasElse = !head && afterBody?.word === 'else';
  const { closedBy, ...otherwise } = hasElse ? readParts(template) : { ...body, closedBy: afterBody };
  const wanted = head ? 'endfor' : 'endif';
  if (closedBy?.word !== wanted)
    cursor.fail({ ...opening, message: `This is never closed by %{ ${wanted} }.` });

  const span = { from, to: template.at };
  if (head) return { kind: 'join', ...span, loop: { kind: 'for', ...span, ...head, value: body } };
  const whenFalse: Expression = hasElse ? otherwise : { kind: 'literal', ...span, value: '' };
  return { kind: 'conditional', ...span, condition, whenTrue: body, whenFalse };
}
