const MAYBE_MARKUP = /[*`[<&\\|~@]|\b_|_\b|:\/\/|www\.| $|^(?:[\s\-+#>=!]|\d+[.)])/m;

/** Most descriptions are a sentence with no markup, and need no parser. */
export function isPlainProse(markdown: string): boolean {
  return !MAYBE_MARKUP.test(markdown);
}
