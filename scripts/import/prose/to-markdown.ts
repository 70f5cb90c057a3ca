const ADDRESS_OR_MARKUP =
  /(https?:\/\/[\w\-.~:/?#@!$&+,;=%]*[\w/#=])|[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])/g;
const ITEM = /^ *- /;

function escapeLine(line: string): string {
  const bullet = ITEM.exec(line)?.[0] ?? '';
  const text = line
    .slice(bullet.length)
    .trim()
    .replace(ADDRESS_OR_MARKUP, (found, address) => (address ? `<${address}>` : `\\${found}`));
  return bullet + text.replace(/^[#+=-]/, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Markdown that shows plain text as it is. Each line is a paragraph, or a list item after "- ". */
export function toMarkdown(plain: string): string {
  const lines = plain.split('\n').filter((line) => line.trim());
  return lines
    .map((line, index) => {
      const continuesList = ITEM.test(line) && ITEM.test(lines[index - 1] ?? '');
      return (continuesList ? '\n' : '\n\n') + escapeLine(continuesList ? line : line.trimStart());
    })
    .join('')
    .trim();
}
