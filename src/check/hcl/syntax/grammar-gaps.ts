const zeros = (text: string): string => '0'.repeat(text.length);

/**
 * Respells the valid HCL that tree-sitter's grammar refuses. Every character keeps its offset, and
 * values are read from the original text, so a match inside a string or a comment does no harm.
 */
export function closeGrammarGaps(text: string): string {
  return (
    text
      // The grammar wants a fraction before an exponent.
      .replace(/\b\d+[eE][-+]?\d+\b/g, zeros)
      .replace(/\[[ \t]*\*[ \t]*\]/g, (splat) => '[*]'.padEnd(splat.length))
      // It ignores line ends, so it reads a name and the next line's `(key) =` as a call.
      .replace(/[ \t](?=\([^\n]{1,300}\)[ \t]*=[^=>])(?<=\n[ \t]+)/g, (space, offset: number) =>
        endsWithValue(text, offset) ? ',' : space,
      )
      // Its scanner cuts the characters of a heredoc's marker to bytes, and stops at a NUL.
      .replace(/(?:<<-?|^[ \t]*)[\p{ID_Continue}-]+(?=[ \t]*$)/gmu, (marker) =>
        marker.replace(/[^\0-~]/g, 'x'),
      )
      .replaceAll('\0', '\u0001')
  );
}

/** Whether the last line of code before the offset is an item that ends with a name. */
function endsWithValue(text: string, offset: number): boolean {
  const lines = text.slice(Math.max(0, offset - 2000), offset).split('\n');
  const last = lines.findLast((line) => !/^\s*(?:#|\/\/|$)/.test(line)) ?? '';
  const code = last.replace(/"(?:[^"\\]|\\.)*"/g, '""').split(/#|\/\/|\/\*/)[0] as string;
  return /[=:]/.test(code) && /\p{ID_Continue}$/u.test(code.trimEnd());
}
