const LATIN_WIDTH = 7.9;
const WIDE_WIDTH = 13;

/** About how wide a label is in a diagram's 13 px monospace font. */
export function labelWidth(text: string): number {
  return Math.ceil(
    [...text].reduce((width, character) => width + (character > '\u2e7f' ? WIDE_WIDTH : LATIN_WIDTH), 0),
  );
}
