import type { Parser, Tree } from 'web-tree-sitter';

/**
 * The offset after the last token that the grammar accepted. Recovery puts error nodes anywhere
 * around it, so the text is parsed again from the last sound block, and the parser's log is read.
 */
export function firstFailure(parser: Parser, tree: Tree, text: string): number {
  const start = lastSoundOffset(tree);
  const rest = text.slice(start);
  let position = '';
  let failed = false;
  parser.setLogger((message) => {
    if (failed) return;
    if (message.startsWith('process ')) position = message;
    else failed = message.startsWith('detect_error');
  });
  parser.parse(rest, null, { progressCallback: () => failed })?.delete();
  parser.setLogger(null);
  parser.reset();

  const [, row = 0, columnInBytes = 0] = (/row:(\d+), col:(\d+)/.exec(position) ?? []).map(Number);
  let lineStart = 0;
  for (let line = 0; line < row; line++) lineStart = rest.indexOf('\n', lineStart) + 1;
  return start + lineStart + columnInBytes / 2;
}

function lastSoundOffset(tree: Tree): number {
  const top = tree.rootNode.children.flatMap((node) => (node.type === 'body' ? node.children : [node]));
  let offset = 0;
  for (const node of top) {
    if (node.type === 'comment') continue;
    if (node.hasError || (node.type !== 'block' && node.type !== 'attribute')) break;
    offset = node.startIndex;
  }
  return offset;
}
