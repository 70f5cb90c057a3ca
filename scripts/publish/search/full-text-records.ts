import type { CustomRecord } from 'pagefind';
import { localize } from '../../../src/catalog/localize.ts';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import type { Text } from '../../../src/catalog/model/text.ts';
import { entryPage, topicPage } from '../../../src/catalog/urls.ts';
import type { Language } from '../../../src/catalog/vocabulary.ts';
import { FIELD_MARK } from '../../../src/search/files.ts';
import type { IndexedPage } from '../../../src/search/indexed-pages.ts';
import { plainText } from '../../../src/search/plain-text.ts';
import { catalogPages } from './catalog-pages.ts';

/** Our own mark, and those that Pagefind reads as orders. */
const RESERVED = new RegExp(`[${FIELD_MARK}\u200b]|_{3,}`, 'g');
const SENTENCE_END = /(?<=\.) |(?<=。)/;

function indexable(markdown: string): string {
  return plainText(markdown).replace(RESERVED, ' ');
}

function joined(texts: readonly (Text | undefined)[], language: Language): string {
  return texts.flatMap((text) => (text ? localize(text, language) : [])).join('\n');
}

function fieldText({ description, rule, deprecated, constraints }: Field, language: Language): string {
  const text =
    rule || deprecated
      ? joined([description, rule, deprecated?.note], language)
      : localize(description, language);
  return constraints?.values ? `${text}\n${constraints.values.join(', ')}` : text;
}

function entryRecord(
  { catalog, entry, fields }: IndexedPage,
  language: Language,
  sentencesOf: (markdown: string) => string[],
): CustomRecord {
  // A sentence that a page repeats, such as "Changing this creates a new resource", is indexed once.
  const seen = new Set<string>();
  const fresh = (markdown: string): string =>
    sentencesOf(markdown)
      .filter((sentence) => !seen.has(sentence) && seen.add(sentence))
      .join(' ');

  const notes = (entry.notes ?? []).flatMap(({ title, body }) => [title, body]);
  const ownText = joined([entry.summary, entry.description, entry.deprecated?.note, ...notes], language);
  let content = `${fresh(ownText)} ${entry.http?.path.replace(RESERVED, ' ') ?? ''} `;
  for (const { node } of fields) {
    const text = fresh(fieldText(node.field, language));
    content += text ? `${FIELD_MARK} ${text} ` : FIELD_MARK;
  }
  return {
    url: entryPage(catalog, entry.kind, entry.name, language),
    // Marks after the last text lead nowhere.
    content: content.slice(0, content.lastIndexOf(' ')).trim(),
    language,
    meta: { title: entry.name },
    filters: {
      catalog: [catalog.info.id],
      kind: [entry.kind],
      ...(entry.service && { service: [entry.service] }),
    },
  };
}

function topicRecords({ info, guides, stacks }: Catalog, language: Language): CustomRecord[] {
  const topics = [
    { folder: 'guides' as const, kind: 'guide', items: guides },
    {
      folder: 'stacks' as const,
      kind: 'stack',
      items: stacks.map((stack) => ({ ...stack, body: stack.description })),
    },
  ];
  return topics.flatMap(({ folder, kind, items }) => {
    const names = items.map(({ name }) => name);
    return items.map(({ name, title, body }) => ({
      url: topicPage(info.id, folder, names, name, language),
      content: indexable(joined([title, body], language)),
      language,
      meta: { title: plainText(localize(title, language)) },
      filters: { catalog: [info.id], kind: [kind] },
    }));
  });
}

/** A record for each page in this language that has any text. */
export function fullTextRecords(catalogs: readonly Catalog[], language: Language): CustomRecord[] {
  // Most descriptions recur on other pages.
  const known = new Map<string, string[]>();
  const sentencesOf = (markdown: string): string[] => {
    if (!known.has(markdown)) known.set(markdown, indexable(markdown).split(SENTENCE_END));
    return known.get(markdown) as string[];
  };
  const pages = catalogPages(catalogs).pages.filter(({ catalog }) =>
    catalog.info.languages.includes(language),
  );
  return [
    ...pages.map((page) => entryRecord(page, language, sentencesOf)),
    ...catalogs
      .filter(({ info }) => info.languages.includes(language))
      .flatMap((catalog) => topicRecords(catalog, language)),
  ].filter(({ content }) => content !== '');
}
