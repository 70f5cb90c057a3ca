import type { SyntaxProblem } from './tree.ts';

const MAX_LENGTH = 4 * 2 ** 20;
/** A token takes far more memory than its text. Usual code reaches the size limit at about the same time. */
const MAX_TOKENS = 1_000_000;
const MAX_JSON_DEPTH = 200;
/** Brackets in comments and heredocs mislead this count, so the parsed tree gives the exact answer. */
const MAX_ROUGH_DEPTH = 5000;
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,10000}"?|\w+|[!-~]/g;

const pastLimit = (message: string): SyntaxProblem => ({ from: 0, to: 0, limit: true, message });

export const TOO_DEEP = pastLimit('The file is nested deeper than the limit of 200 levels.');

/** Refuses a file before the parser can fill the memory with it. */
export function limitProblem(text: string, isJson: boolean): SyntaxProblem | undefined {
  if (text.length > MAX_LENGTH) return pastLimit('The file is larger than the limit of 4 MB.');
  const maxDepth = isJson ? MAX_JSON_DEPTH : MAX_ROUGH_DEPTH;
  if (text.length <= maxDepth) return undefined;
  let depth = 0;
  let tokens = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if ('[{('.includes(token)) depth++;
    else if (']})'.includes(token)) depth = Math.max(0, depth - 1);
    if (depth > maxDepth) return TOO_DEEP;
    if (++tokens > MAX_TOKENS)
      return pastLimit('The file is past the limit of 1 million words, strings and signs.');
  }
  return undefined;
}
