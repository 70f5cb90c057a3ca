// The grammar makes a token of each character of a text, and values are read from the original. So text that
// is certain to be plain becomes spaces, which `squeeze` then takes out.

/** A line that so far holds only names, `=`, `[` and commas, and then strings with nothing special in them. */
const PLAIN_LINE = /(?<![^\n])(?:[\w \t=[,-]*"[^"\\$%*\n]*(?:\\[nrt\\][^"\\$%*\n]*){0,10000}"){1,50}/g;
const OPENS_HEREDOC = /^[\w \t=(,-]*<<-?\w+\r?$/;
const WHOLE_INTERPOLATION = /[$%]\{[^{}"#/<]*\}/g;
const HEREDOC_PART = new RegExp(`${WHOLE_INTERPOLATION.source}|([^$%]+)`, 'g');

export function blankPlainText(text: string): string {
  const blanked = text.includes('<<') ? blankHeredocs(text) : text;
  return blanked.replace(PLAIN_LINE, (line) =>
    line.replace(/"[^"]*"/g, (string) => `${'"'.padEnd(string.length - 1)}"`),
  );
}

/** It stops at any line that could end a heredoc or a comment, or could start an expression of several lines. */
function blankHeredocs(text: string): string {
  const names = new Set(text.match(/(?<=<<-?)[\p{ID_Continue}][\p{ID_Continue}-]*/gu));
  let inHeredoc = false;
  let mayBeComment = false;
  const blank = (line: string): string => {
    if (!inHeredoc) {
      mayBeComment ||= line.includes('/*');
      inHeredoc = OPENS_HEREDOC.test(line);
      return line;
    }
    const mayEnd = names.has(line.trim()) || (mayBeComment && line.includes('*/'));
    inHeredoc = !mayEnd && !/[$%]\{/.test(line.replace(WHOLE_INTERPOLATION, ''));
    return inHeredoc
      ? line.replace(HEREDOC_PART, (part, text) => (text ? ' '.repeat(part.length) : part))
      : line;
  };
  return text.replace(/[^\n]+/g, blank);
}
