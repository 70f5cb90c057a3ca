// tree-sitter's grammar takes no notice of line ends, and HCL does. This pass over the tokens adds those
// rules, and puts the grammar's own failure into words.
import { type Bracket, describeFailure, OPEN_STRING, restOfLine } from './describe-failure.ts';
import type { Token } from './grammar-nodes.ts';
import type { Span, SyntaxProblem } from './tree.ts';

const OPENERS = new Map<string, Bracket['kind']>([
  ['block_start', 'block'],
  ['object_start', 'object'],
  ['quoted_template_start', 'string'],
  ['heredoc_start', 'heredoc'],
  ['tuple_start', 'other'],
  ['template_interpolation_start', 'other'],
  ['template_directive_start', 'other'],
  ['(', 'other'],
  ['[', 'other'],
]);

const LINE_BREAK = 'The line before this ends too early. To split an expression, put it in parentheses.';
const ONE_LINE = 'A block on one line holds one argument at most, and closes on that line.';

/** `failure` is where the grammar gave up, if it did. Nothing after it, or after an open string, is trusted. */
export function findProblems(text: string, tokens: readonly Token[], failure?: number): SyntaxProblem[] {
  const problems: SyntaxProblem[] = [];
  const open: Bracket[] = [];
  let previous: Token | undefined;
  let end = 0;
  let onNewLine = true;

  for (const token of tokens) {
    if (failure !== undefined && token.to > failure) break;
    // A token with no text is the grammar's guess, or a comma from `closeGrammarGaps`.
    if (token.from === token.to || (token.type === ',' && text[token.from] !== ',')) continue;
    onNewLine ||= hasLineEnd(text, end, token.from);
    end = token.to;
    if (token.type === 'comment') continue;

    const string = openString(text, token, open.at(-1), onNewLine);
    if (string) return [...problems, { ...string, message: OPEN_STRING }];
    const message = layoutFault(token, previous, open.at(-1), onNewLine) ?? tokenFault(text, token, previous);
    if (message) problems.push({ from: token.from, to: token.to, message });
    trackBrackets(open, token, previous, onNewLine);
    previous = token;
    onNewLine = false;
  }
  if (failure !== undefined) problems.push(describeFailure(text, failure, open.at(-1), previous));
  return problems;
}

function hasLineEnd(text: string, from: number, to: number): boolean {
  for (let index = from; index < to; index++) if (text[index] === '\n') return true;
  return false;
}

function openString(
  text: string,
  token: Token,
  inside: Bracket | undefined,
  onNewLine: boolean,
): Span | undefined {
  const start = inside?.kind === 'string' ? inside.from : token.from;
  const isText = inside?.kind === 'string' || (text[start] === '"' && inside?.kind !== 'heredoc');
  const broken = isText && (hasLineEnd(text, token.from, token.to) || (onNewLine && start < token.from));
  return broken ? restOfLine(text, start) : undefined;
}

function trackBrackets(open: Bracket[], token: Token, previous: Token | undefined, onNewLine: boolean): void {
  const inside = open.at(-1);
  if (inside && previous?.type === 'block_start' && !onNewLine) inside.kind = 'one-line block';
  if (inside && previous?.type === 'object_start' && token.type === 'for') inside.kind = 'other';
  const kind = OPENERS.get(token.type);
  const endsHeredoc = token.type === 'heredoc_identifier' && previous?.type !== 'heredoc_start';
  if (kind) open.push({ kind, from: token.from, to: token.to });
  else if (endsHeredoc || token.type.endsWith('_end') || token.type === ')' || token.type === ']') open.pop();
}

function layoutFault(
  token: Token,
  previous: Token | undefined,
  inside: Bracket | undefined,
  onNewLine: boolean,
): string | undefined {
  const kind = inside?.kind ?? 'block';
  if (!previous || previous.type === 'block_start')
    return token.begins === 'block' && !onNewLine ? ONE_LINE : undefined;
  if (kind === 'one-line block') return onNewLine || token.begins ? ONE_LINE : undefined;
  if (kind === 'object') return objectFault(token, previous, onNewLine);
  if (kind !== 'block' || onNewLine === (token.begins !== undefined || token.type === 'block_end'))
    return undefined;
  if (!onNewLine) return 'An argument or a block must end its line. Move this to a line of its own.';
  return token.type === 'block_start' ? 'The { of a block must be on the line of its header.' : LINE_BREAK;
}

function objectFault(token: Token, previous: Token, onNewLine: boolean): string | undefined {
  if (previous.type === 'object_start' || previous.type === ',' || token.type === 'object_end')
    return undefined;
  if (onNewLine === (token.begins !== undefined)) return undefined;
  return onNewLine ? LINE_BREAK : 'The items of an object need a comma or a line end between them.';
}

function tokenFault(text: string, token: Token, previous: Token | undefined): string | undefined {
  if (token.type === 'literal_value' && text.startsWith('0x', token.from))
    return 'HCL has no hexadecimal numbers.';
  if (token.type === 'object_start' && !previous)
    return 'This looks like JSON, which belongs in a .tf.json file.';
  if (token.type === 'template_interpolation_end' && previous?.type === 'template_interpolation_start') {
    return 'This ${…} is empty. To write the characters themselves, use $${.';
  }
  if (
    token.type === 'heredoc_start' &&
    !/^<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/u.test(text.slice(token.from))
  ) {
    return 'A heredoc starts with << and a name, and nothing else may follow on that line.';
  }
  return undefined;
}
