import { addTo } from '../../../../src/catalog/add-to.ts';
import type { Entry } from '../../../../src/catalog/model/entry.ts';
import { isBlock, isCallout, joinBlocks } from '../page/blocks.ts';
import type { FieldSections } from '../page/field-sections.ts';
import type { Tidy } from '../page/links.ts';
import type { Page } from '../page/page.ts';

const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|Inc))\.(?=\s+[A-Z`[*(]|\s*\n\n)/;
const DEPRECATION =
  /(?:\b(?:it|this (?:resource|data[ -]?source|function))|\bthe `[a-z\d]+_\w+` (?:resource|data source)) (?:is|has been) (?:now )?deprecated|^[-~!]> ?\**deprecat\w+:?\**:? (?!the `)/i;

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

/** What the page says before its first section: the summary, the description, and any notice of deprecation. */
export function describeEntry(
  entry: Entry,
  page: Page,
  tidy: Tidy,
  isEntryName: (name: string) => boolean,
): void {
  const notice = page.lead.find(
    ({ text }) => /eprecat/i.test(text) && DEPRECATION.test(text.replace(/\s+/g, ' ')),
  );
  const opening = page.lead.find((block) => isBlock(block, 'paragraph') && !isCallout(block.text));
  if (notice) {
    const names = Array.from(notice.text.matchAll(/\b[a-z\d]+_\w+/g), ([name]) => name);
    const use = [...new Set(names)].filter((name) => name !== entry.name && isEntryName(name));
    const note = tidy(notice.text.replace(/^[-~!]> ?(?:\*\*(?:warning|note):?\*\*:? ?)?/i, ''));
    entry.deprecated = { note: { en: note }, ...(use.length > 0 && { use }) };
  }
  const rest = tidy(joinBlocks(page.lead.filter((block) => block !== notice && block !== opening)));
  if (opening) setSummary(entry, tidy(opening.text), rest);
  else if (rest) entry.description = { en: rest };
}

/** The sections that are neither examples nor fields, such as import instructions, and prose among the fields. */
export function notesOf({ remarks, prose }: FieldSections, tidy: Tidy): NonNullable<Entry['notes']> {
  const bodies = new Map<string, string[]>();
  for (const { heading, text } of remarks) {
    addTo(bodies, heading.replace(/^(argument|attribute)s? reference$|^schema$/i, noteTitle), text);
  }
  for (const section of prose) {
    if (section.kind !== 'examples') addTo(bodies, section.title, joinBlocks(section.blocks));
  }
  return Array.from(bodies, ([title, texts]) => ({
    title: { en: title },
    body: { en: tidy(texts.join('\n\n')).trim() },
  })).filter(({ title, body }) => title.en !== '' && body.en !== '');
}

function noteTitle(_heading: string, part = 'argument'): string {
  return `Notes on the ${part.toLowerCase()}s`;
}
