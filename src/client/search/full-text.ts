import { LANGUAGES } from '../../catalog/vocabulary.ts';
import { type Excerpt, excerptOf } from '../../search/excerpt.ts';
import type { SearchFilters } from '../../search/matches.ts';
import { MAX_QUERY_LENGTH } from '../../search/query.ts';
import { pageLanguage } from '../../search/result.ts';
import type { SearchIndex } from '../../search/search-index.ts';
import { hasChinese } from '../../search/words.ts';
import { language as pageOwnLanguage } from './labels.ts';
import { type Fragment, type PagefindHit, pagefindFor } from './pagefind.ts';

export interface TextResult {
  /** The entry or field that has the text. Undefined for a guide or a whole stack. */
  row?: number;
  title: string;
  catalog: string;
  kind: string;
  page: string;
  excerpt: Excerpt;
}

/** Each catalog is searched in one language: the query's if it is Chinese, else the page's, else its own. */
export async function searchFullText(
  index: SearchIndex,
  query: string,
  filters: SearchFilters,
): Promise<PagefindHit[]> {
  const wanted = hasChinese(query) ? 'zh' : pageOwnLanguage;
  const catalogs = [...index.catalogs.values()].map(({ info }) => info);
  const searches = LANGUAGES.map(async (language) => {
    const ids = catalogs
      .filter(
        ({ id, languages }) => (filters.catalog ?? id) === id && pageLanguage(languages, wanted) === language,
      )
      .map(({ id }) => id);
    if (ids.length === 0) return [];
    const catalog = ids.length < catalogs.length ? { any: ids } : undefined;
    const pagefind = await pagefindFor(language);
    const found = await pagefind?.search(query.slice(0, MAX_QUERY_LENGTH), {
      filters: { ...filters, catalog },
    });
    return found?.results ?? [];
  });
  return (await Promise.all(searches)).flat().sort((a, b) => b.score - a.score);
}

function rowOf(index: SearchIndex, { meta, filters }: Fragment, place: number): number | undefined {
  const entryRow = index.entries.find((row) => {
    const { catalog, kind } = index.entryTrait(row);
    return index.name(row) === meta.title && catalog === filters.catalog[0] && kind === filters.kind[0];
  });
  return entryRow !== undefined && index.entryRows[entryRow + place] === entryRow
    ? entryRow + place
    : entryRow;
}

export async function readHit(index: SearchIndex, hit: PagefindHit): Promise<TextResult> {
  const fragment = await hit.data();
  const content = fragment.raw_content.replaceAll('&lt;', '<').replaceAll('&gt;', '>');
  const excerpt = excerptOf(content, fragment.locations);
  return {
    row: rowOf(index, fragment, excerpt.place),
    title: fragment.meta.title,
    catalog: fragment.filters.catalog[0],
    kind: fragment.filters.kind[0],
    page: fragment.raw_url,
    excerpt,
  };
}
