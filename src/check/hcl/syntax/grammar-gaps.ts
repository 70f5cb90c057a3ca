/**
 * Respells valid HCL that tree-sitter's grammar refuses. Every character keeps its offset, and values
 * are read from the original text, so a match inside a string or a comment does no harm.
 */
export function closeGrammarGaps(text: string): string {
  const respelt = text
    // The grammar wants a fraction before an exponent.
    .replace(/\b\d+\.?[eE][-+]?\d+\b/g, (number) => '0'.repeat(number.length))
    .replace(/\[[ \t]*\*[ \t]*\]/g, (splat) => '[*]'.padEnd(splat.length))
    // Its scanner stops at a NUL.
    .replaceAll('\0', '\u0001');
  return text.includes('<<') ? withAsciiHeredocNames(respelt) : respelt;
}

/** The scanner cuts each character of a heredoc's name to a byte. */
function withAsciiHeredocNames(text: string): string {
  const names = new Set(text.match(/(?<=<<-?)[\p{ID_Start}_][\p{ID_Continue}-]*/gu));
  if ([...names].every((name) => /^[\w-]+$/.test(name))) return text;
  return text.replace(/[\p{ID_Start}_][\p{ID_Continue}-]*/gu, (word) =>
    names.has(word) ? word.replace(/[^\w-]/g, 'Q') : word,
  );
}
