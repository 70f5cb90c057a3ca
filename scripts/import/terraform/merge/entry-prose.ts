import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { Sample } from '../../../../src/catalog/model/sample.ts';
import type { Lead } from '../page/lead.ts';
import type { Tidy } from '../page/links.ts';
import type { PageNote } from '../page/notes.ts';
import type { PageSample } from '../page/samples.ts';

const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|Inc))\.(?=\s+[A-Z`[*(]|\s*\n\n)/;

/** The first sentence is the summary, and the rest the description. */
export function setSummary(entry: Entry, text: string, rest = ''): void {
  const [paragraph = ''] = text.split('\n\n', 1);
  const end = SENTENCE_END.exec(paragraph);
  const cut = end && isBalanced(paragraph.slice(0, end.index)) ? end.index + 1 : paragraph.length;
  const summary = text
    .slice(0, cut)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
  const description = `${text.slice(cut).trim()}\n\n${rest}`.trim();
  if (summary) entry.summary = { en: summary };
  if (description) entry.description = { en: description };
  else delete entry.description;
}

function isBalanced(text: string): boolean {
  const count = (mark: string): number => text.split(mark).length;
  return count('[') === count(']') && count('(') === count(')') && count('`') % 2 === 1;
}

/** Sets the summary, the description, and any notice of deprecation. */
export function describeEntry(
  entry: Entry,
  { deprecation, opening, rest }: Lead,
  tidy: Tidy,
  isEntryName: (name: string) => boolean,
): void {
  if (deprecation) {
    const names = Array.from(deprecation.matchAll(/\b[a-z\d]+_\w+/g), ([name]) => name);
    const use = [...new Set(names)].filter((name) => name !== entry.name && isEntryName(name));
    const note = tidy(deprecation.replace(/^[-~!]> ?(?:\*\*(?:warning|note):?\*\*:? ?)?/i, ''));
    entry.deprecated = { note: { en: note }, ...(use.length > 0 && { use }) };
  }
  const description = tidy(rest);
  if (opening !== undefined) setSummary(entry, tidy(opening), description);
  else if (description) entry.description = { en: description };
}

export function notesOf(notes: readonly PageNote[], tidy: Tidy): NonNullable<Entry['notes']> {
  return notes
    .map(({ title, body }) => ({ title: { en: title }, body: { en: tidy(body).trim() } }))
    .filter(({ title, body }) => title.en !== '' && body.en !== '');
}

export function describedSample({ sample, prose }: PageSample, tidy: Tidy): Sample {
  const text = prose.map(tidy).filter(Boolean).join('\n\n');
  return text ? { ...sample, description: { en: text } } : sample;
}
