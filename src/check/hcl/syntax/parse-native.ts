import type { Parser, Tree } from 'web-tree-sitter';
import { blankPlainText } from './blank-text.ts';
import { firstFailure } from './first-failure.ts';
import { closeGrammarGaps } from './grammar-gaps.ts';
import { copyTree, type GrammarNode } from './grammar-nodes.ts';
import { TOO_DEEP } from './limits.ts';
import { findProblems } from './problems.ts';
import { squeeze } from './squeeze.ts';
import type { SyntaxProblem } from './tree.ts';

/** Recovery from errors can take quadratic time. tree-sitter reports progress every 100 steps. */
const MAX_RECOVERY_REPORTS = 300;
const MAX_CHARACTERS_PARSED_AGAIN = 4_000_000;

export function parseNative(parser: Parser, text: string): { root?: GrammarNode; problems: SyntaxProblem[] } {
  let respelt = closeGrammarGaps(blankPlainText(text));
  for (let parsed = 0; ; parsed += text.length) {
    const shown = squeeze(respelt);
    const tree = parseWithinBudget(parser, shown.text);
    const copy = copyTree(tree, shown);
    const failure =
      copy && tree.rootNode.hasError ? shown.endOf(firstFailure(parser, tree, shown.text)) : undefined;
    tree.delete();
    if (!copy) return { problems: [TOO_DEEP] };

    const problems = findProblems(text, copy.tokens, failure);
    // The grammar runs an object's item into a next line that starts with ( or -. A comma keeps them apart.
    const gap = problems[0]?.commaAt;
    if (gap === undefined || respelt[gap] === ',' || parsed > MAX_CHARACTERS_PARSED_AGAIN)
      return { root: copy.root, problems };
    respelt = `${respelt.slice(0, gap)},${respelt.slice(gap + 1)}`;
  }
}

/** When recovery takes too long, only the text as far as the first error is parsed. */
function parseWithinBudget(parser: Parser, text: string): Tree {
  let reports = 0;
  let troubleAt = 0;
  const tree = parser.parse(text, null, {
    progressCallback: ({ hasError, currentOffset }) => {
      if (hasError && reports++ === 0) troubleAt = currentOffset / 2;
      return reports > MAX_RECOVERY_REPORTS;
    },
  });
  if (tree) return tree;
  parser.reset();
  return parser.parse(text.slice(0, troubleAt + 200)) as Tree;
}
