// The rows of the result list.
import { localize } from '../../catalog/localize.ts';
import { fragment } from '../../catalog/urls.ts';
import type { Excerpt } from '../../search/excerpt.ts';
import type { Match } from '../../search/matches.ts';
import { resultOf, type SearchResult } from '../../search/result.ts';
import type { IndexedEntries, SearchIndex } from '../../search/search-index.ts';
import { element } from '../element.ts';
import { siteUrl } from '../load-script.ts';
import type { TextResult } from './full-text.ts';
import { kindName, language, marks, say } from './labels.ts';

type Content = (Node | string)[];

/** Terms are letters and digits only, so they need no escaping. */
export function highlighter(terms: readonly string[]): (text: string) => Content {
  const telling = terms.filter((term) => terms.length === 1 || /..|\P{ASCII}/u.test(term));
  if (telling.length === 0) return (text) => [text];
  const pattern = new RegExp(`(${telling.toSorted((a, b) => b.length - a.length).join('|')})`, 'iu');
  return (text) => text.split(pattern).map((part, place) => (place % 2 ? element('mark', {}, part) : part));
}

function option(
  url: string,
  path: Content,
  facts: (Node | false | undefined)[],
  place: string,
  summary: Content,
): HTMLElement {
  return element(
    'a',
    { role: 'option', href: url, tabindex: '-1', class: 'search-result' },
    element('span', { class: 'search-title' }, element('span', { class: 'search-path' }, ...path), ...facts),
    element('span', { class: 'search-summary' }, ...summary),
    element('span', { class: 'search-place' }, ` ${place}`),
  );
}

function placeOf(index: SearchIndex, catalog: string, kind: string): string {
  const title = index.catalogs.size > 1 && localize(index.catalogs.get(catalog)?.info.title, language);
  return title ? `${kind} · ${title}` : kind;
}

function factsOf({ type, required, section, deprecated }: SearchResult): (Node | false | undefined)[] {
  const fact = (style: string, text: string): Node =>
    element('span', { class: `search-${style}` }, ` ${text} `);
  return [
    type !== undefined && fact('type', type),
    required && fact('required', marks.required),
    section && section !== 'field' && fact('note', say.sections[section]),
    deprecated && fact('deprecated', marks.deprecated),
  ];
}

export function matchOption(
  index: SearchIndex,
  match: Omit<Match, 'cost'>,
  highlight: (text: string) => Content,
  summary: Content,
): HTMLElement {
  const result = resultOf(index, match, language);
  const { catalog, kind, entry, field, page, anchor } = result;
  const path =
    field === undefined
      ? highlight(entry)
      : [
          element('span', { class: 'search-entry' }, ...highlight(entry), '.'),
          element('wbr'),
          ...highlight(field),
        ];
  const url = siteUrl(page) + (anchor === undefined ? '' : fragment(anchor));
  const kindLabel = kindName(kind, [(index.catalogs.get(catalog) as IndexedEntries).info]);
  return option(url, path, factsOf(result), placeOf(index, catalog, kindLabel), summary);
}

function excerptContent({ pieces }: Excerpt): Content {
  return pieces.flatMap(({ text, isMatch }) =>
    isMatch ? [element('mark', {}, text.trimEnd()), text.slice(text.trimEnd().length)] : text,
  );
}

export function textOption(
  index: SearchIndex,
  { row, title, catalog, kind, page, excerpt }: TextResult,
): HTMLElement {
  if (row !== undefined) return matchOption(index, { row }, (text) => [text], excerptContent(excerpt));
  const heading = element('span', { class: 'search-topic' }, title);
  const place = placeOf(index, catalog, kind === 'stack' ? say.stack : say.guide);
  return option(siteUrl(page), [heading], [], place, excerptContent(excerpt));
}

/** A row that changes the list and leads nowhere. */
export function actionOption(label: string, action: () => void): HTMLElement {
  const row = element('div', { role: 'option', class: 'search-action' }, label);
  row.addEventListener('click', action);
  return row;
}
