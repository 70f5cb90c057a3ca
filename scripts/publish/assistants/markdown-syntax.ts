function backticksAround(text: string, atLeast: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), atLeast));
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function inlineCode(text: string): string {
  const line = text.replace(/[\r\n]/g, ' ');
  if (!line.includes('`')) return `\`${line}\``;
  const ticks = backticksAround(line, 1);
  return `${ticks} ${line} ${ticks}`;
}

export function codeBlock(code: string, language: string): string {
  const fence = backticksAround(code, 3);
  return `${fence}${language.replace(/[^\w+-]/g, '')}\n${code.trimEnd()}\n${fence}`;
}

/** Text that Markdown shows as it is. An underscore inside a word is not markup, and names are full of them. */
export function plainText(text: string): string {
  return text.replace(/[\r\n]/g, ' ').replace(/[\\`*[\]<>|&~]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}

export function link(text: string, url: string): string {
  const target = url.replace(/[\s<>\\]/g, encodeURIComponent).replace(/[()]/g, '\\$&');
  return `[${plainText(text)}](${target})`;
}

/** The blocks that are not empty, as a document. */
export function blocks(...parts: (string | undefined | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function section(heading: string, body: string | undefined): string {
  return body ? `${heading}\n\n${body}` : '';
}
