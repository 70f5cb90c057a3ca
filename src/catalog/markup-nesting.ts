// Parsers slow with the square of the depth, and their trees overflow the stack. So depth is counted before parsing.

export const MAX_MARKDOWN_NESTING = 200;
export const MAX_HTML_NESTING = 400;

const ITEM_MARKER = String.raw`(?:[-*+]|\d{1,9}[.)])[ \t]`;
const DEEP_BLOCK = new RegExp(
  String.raw`^(?:[ \t]*(?:>|${ITEM_MARKER})){${MAX_MARKDOWN_NESTING + 1}}|^[ \t>]{${2 * MAX_MARKDOWN_NESTING},}${ITEM_MARKER}`,
  'm',
);
/** Fenced code, an escape, the start of another block, a bracket, or a run of emphasis with what stands on either side. */
const INLINE_MARK = /^ *```[\s\S]*?^ *```|\\.|(\n[ \t]*(?=[\n|]|[-*+] ))|[[\]]|(?<=(\w)?)([*_~]+)(?=(\w)?)/gm;
const MANY_MARKS = new RegExp(`^(?:[^[*_~]*[[*_~]){${MAX_MARKDOWN_NESTING}}`);

/** Quotations and lists. */
export function blocksNestTooDeep(markdown: string): boolean {
  return DEEP_BLOCK.test(markdown);
}

/** Links and emphasis. One that is never closed slows a parser just as much, and counts until its paragraph ends. */
export function spansNestTooDeep(markdown: string): boolean {
  if (!MANY_MARKS.test(markdown)) return false;
  let depth = 0;
  for (const [mark, newBlock, before, run = '', after] of markdown.matchAll(INLINE_MARK)) {
    const change = mark === '[' ? 1 : mark === ']' ? -1 : run.length * (Number(!before) - Number(!after));
    depth = newBlock ? 0 : Math.max(0, depth + change);
    if (depth > MAX_MARKDOWN_NESTING) return true;
  }
  return false;
}

/** `tags` matches the tags that count, and captures the slash of a closing one. */
export function tagsNestTooDeep(html: string, tags: RegExp): boolean {
  let depth = 0;
  for (const [, closing] of html.matchAll(tags)) {
    depth = Math.max(0, depth + (closing ? -1 : 1));
    if (depth > MAX_HTML_NESTING) return true;
  }
  return false;
}
