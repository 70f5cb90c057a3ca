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
import type { SearchedPages } from './searched-pages.ts';

/** A record that is made only when its part has changed. Its content is Markdown, still to be condensed. */
export interface RecordSource {
  stamp: string;
  /** The same from one edit to the next. */
  key: string;
  make(): CustomRecord;
}

const HAS_TEXT = new RegExp(`[^${FIELD_MARK}\\s]`);

function joined(texts: readonly (Text | undefined)[], language: Language): string {
  return texts.flatMap((text) => (text ? localize(text, language) : [])).join('\n');
}

function unmarked(text: string): string {
  return text.includes(FIELD_MARK) ? text.replaceAll(FIELD_MARK, ' ') : text;
}

function fieldText({ description, rule, deprecated, constraints }: Field, language: Language): string {
  const text =
    rule || deprecated
      ? joined([description, rule, deprecated?.note], language)
      : localize(description, language);
  return unmarked(constraints?.values ? `${text}\n${constraints.values.join(', ')}` : text);
}

function entryRecord({ catalog, entry, fields }: IndexedPage, language: Language): CustomRecord {
  const { kind, name, service, summary, description, deprecated, http } = entry;
  const notes = (entry.notes ?? []).flatMap(({ title, body }) => [title, body]);
  const ownText = joined(
    [summary, description, deprecated?.note, ...notes, http && { en: http.path }],
    language,
  );
  return {
    url: entryPage(catalog, kind, name, language),
    content: [unmarked(ownText), ...fields.map(({ node }) => fieldText(node.field, language))].join(
      FIELD_MARK,
    ),
    language,
    meta: { title: name },
    filters: { catalog: [catalog.info.id], kind: [kind], ...(service && { service: [service] }) },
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
      content: unmarked(localize(body ?? title, language)),
      language,
      meta: { title: plainText(localize(title, language)) },
      filters: { catalog: [info.id], kind: [kind] },
    }));
  });
}

/** One for each page in this language that has any text. */
export function recordSources(
  { catalogs, pages, stampOf }: SearchedPages,
  language: Language,
): RecordSource[] {
  const hasPages = ({ info }: Pick<Catalog, 'info'>): boolean => info.languages.includes(language);
  const hasText = (page: IndexedPage): boolean =>
    HAS_TEXT.test(localize(page.entry.summary, language) || entryRecord(page, language).content);
  const topics = catalogs.filter(hasPages).flatMap((catalog) => topicRecords(catalog, language));
  return [
    ...pages
      .filter((page) => hasPages(page.catalog) && hasText(page))
      .map((page) => ({
        stamp: stampOf(page),
        key: page.entry.name,
        make: () => entryRecord(page, language),
      })),
    ...topics
      .filter(({ content }) => HAS_TEXT.test(content))
      .map((record) => ({ stamp: JSON.stringify(record), key: record.url, make: () => record })),
  ];
}
