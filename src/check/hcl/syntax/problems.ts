// tree-sitter's grammar takes no notice of line ends, and HCL does. This pass over the tokens adds those
// rules, and puts the grammar's own failure into words.

import { type Bracket, describeFailure, OPEN_STRING, restOfLine } from './describe-failure.ts';
import type { Token } from './grammar-nodes.ts';
import { problemAt } from './token-rules.ts';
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

const CLOSERS = new Set([
  ...['block_end', 'object_end', 'tuple_end', ')', ']'],
  ...['quoted_template_end', 'template_interpolation_end', 'template_directive_end'],
]);

/** `failure` is where the grammar gave up, if it did. Nothing after it, or after an open string, is trusted. */
export function findProblems(text: string, tokens: readonly Token[], failure?: number): SyntaxProblem[] {
  const problems: SyntaxProblem[] = [];
  const open: Bracket[] = [];
  let previous: Token | undefined;
  let end = 0;
  let onNewLine = true;

  for (const token of tokens) {
    if (token.to > (failure ?? text.length)) {
      if (token.from < (failure ?? 0) && text[token.from] === '"')
        open.push({ kind: 'string', from: token.from, to: token.to });
      break;
    }
    // A token with no text is the grammar's guess, or a comma that was put in for it.
    if (token.from === token.to || (token.type === ',' && text[token.from] !== ',')) continue;
    onNewLine ||= hasLineEnd(text, end, token.from);
    end = token.to;
    if (token.type === 'comment') continue;

    const inside = open.at(-1);
    const string = openString(text, token, inside, onNewLine);
    if (string) return [...problems, { ...string, message: OPEN_STRING }];
    const problem = problemAt(text, token, previous, inside, onNewLine);
    if (problem) problems.push(problem);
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
  else if (endsHeredoc || CLOSERS.has(token.type)) open.pop();
}
