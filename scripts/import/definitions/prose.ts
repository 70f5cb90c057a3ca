import type { Field } from '../../../src/catalog/model/field.ts';
import type { Text } from '../../../src/catalog/model/text.ts';
import type { EntryKind, Language } from '../../../src/catalog/vocabulary.ts';
import { describeConstraints } from '../../../src/i18n/constraints.ts';
import { toMarkdown } from '../prose/to-markdown.ts';

/** These formats do not declare a language. One Chinese character says about as much as a short word. */
export function languageOf(texts: readonly (string | undefined)[]): Language {
  const all = texts.join(' ');
  const amount = (pattern: RegExp): number => all.match(pattern)?.length ?? 0;
  const isJapanese = amount(/[\p{Script=Hiragana}\p{Script=Katakana}]/gu) > 0;
  return !isJapanese && amount(/\p{Script=Han}/gu) > amount(/[a-z]+/gi) ? 'zh' : 'en';
}

type Paragraph = string | false | undefined;

export function paragraphs(language: Language, ...parts: Paragraph[]): Text | undefined {
  const text = parts.filter(Boolean).join('\n\n');
  return text ? { [language]: text } : undefined;
}

/** The first sentence and what follows it. Text that opens with a heading, list or fence has no such sentence. */
export function splitSentence(markdown = ''): [string, string] {
  const text = markdown.trim();
  if (/^(?:[#>|<]|```|[-*] |\d+\. )/.test(text)) return ['', text];
  const end = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s+[^a-z\s])|[。！？]|(?=\n(?:\s*\n|\s*[-*#|>] |```))/.exec(
    text,
  );
  const length = end ? end.index + end[0].length : text.length;
  return [text.slice(0, length).replace(/\s+/g, ' ').trim(), text.slice(length).trim()];
}

/** Any text as inline Markdown code. */
export function code(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun ? ' ' : '';
  return `${fence}${padding}${text.replace(/\s+/g, ' ')}${padding}${fence}`;
}

export function entryLink(kind: EntryKind, name: string): string {
  return /^[\w.:-]+$/.test(name) ? `[${code(name)}](entry:${kind}/${name})` : code(name);
}

/** A named type that is no object has no fields, so its page says in words what a value must be. */
export function describeValue(value: Omit<Field, 'name'>, language: Language): string {
  const type = code(value.type ?? 'any');
  const item = value.structure === undefined ? [] : [entryLink('structure', value.structure)];
  const facts = [...item, ...describeConstraints(value.constraints, language).map(toMarkdown)];
  if (language === 'zh') return `类型为 ${type} 的值${facts.length ? `：${facts.join('；')}` : ''}。`;
  return `A value of type ${type}${facts.length ? `: ${facts.join('; ')}` : ''}.`;
}

/** Plain text as Markdown. Its `<placeholders>` and wildcards would be read as markup. Code, bold and lists stay. */
export function plainProse(text: string | undefined): string | undefined {
  return text?.replace(
    /(`[^`]*`|(?<!\/)\*\*|^ *\* )|<(?!https?:)|\*/gm,
    (mark, kept?: string) => kept ?? `\\${mark}`,
  );
}
