import type { SyntaxProblem } from './tree.ts';

const MAX_LENGTH = 4 * 2 ** 20;
/** A token takes far more memory than its text. Usual code reaches the size limit at about the same time. */
const MAX_TOKENS = 1_000_000;
export const MAX_DEPTH = 200;
/** `a + b + c` is a tree as deep as it is long. */
export const MAX_OPERATORS = 500;
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,10000}"?|\w+|[!-~]/g;

const pastLimit = (message: string): SyntaxProblem => ({ from: 0, to: 0, limit: true, message });

export const TOO_DEEP = pastLimit(`The file is nested deeper than the limit of ${MAX_DEPTH} levels.`);
export const TOO_MANY_OPERATORS = pastLimit(
  `An expression is past the limit of ${MAX_OPERATORS} operators in a row.`,
);

/** Refuses a file before the parser can fill the memory with it. JSON's parser does not count its own depth. */
export function limitProblem(text: string, isJson: boolean): SyntaxProblem | undefined {
  if (text.length > MAX_LENGTH) return pastLimit('The file is larger than the limit of 4 MB.');
  if (!isJson && text.length <= MAX_TOKENS) return undefined;
  let depth = 0;
  let tokens = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if ('[{'.includes(token)) depth++;
    else if (']}'.includes(token)) depth = Math.max(0, depth - 1);
    if (isJson && depth > MAX_DEPTH) return TOO_DEEP;
    if (++tokens > MAX_TOKENS)
      return pastLimit('The file is past the limit of 1 million words, strings and signs.');
  }
  return undefined;
}
