import { blocksNestTooDeep, spansNestTooDeep } from '../../catalog/markup-nesting.ts';

/** A text that nests too deep to parse is indented, which makes all of it one block of code. */
export function withinLimits(markdown: string): string {
  return blocksNestTooDeep(markdown) || spansNestTooDeep(markdown)
    ? `\n${markdown}`.replace(/\r\n?|\n/g, '\n    ')
    : markdown;
}
