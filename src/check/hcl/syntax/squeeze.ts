// The grammar makes a token of each space between other tokens, and for each one its scanner reads all the
// spaces that follow. Indents and aligned arguments would be most of its work, so it is not shown them.

/** White space that keeps no two tokens apart, and ends no line that has text. */
const NEEDLESS_SPACE = /(?<=\n)[\t-\r ]+|(?<=[\t-\r ",])[\t\v\f\r ]+|(?<=\w)[ \t]+(?==)|(?<==) (?=[\w"[{])/g;

export interface Squeezed {
  text: string;
  /** Where, in the original, a token that starts at this offset starts. */
  startOf(offset: number): number;
  endOf(offset: number): number;
}

export function squeeze(original: string): Squeezed {
  const offsets = new Uint32Array(original.length + 1);
  let kept = 0;
  let next = 0;
  const keepUpTo = (end: number): void => {
    while (next < end) offsets[kept++] = next++;
  };
  const text = original.replace(NEEDLESS_SPACE, (space: string, at: number) => {
    keepUpTo(at);
    next += space.length;
    return '';
  });
  keepUpTo(offsets.length);
  return {
    text,
    startOf: (offset) => offsets[offset] as number,
    endOf: (offset) => (offsets[offset - 1] ?? -1) + 1,
  };
}
