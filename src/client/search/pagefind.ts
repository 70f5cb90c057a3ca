import type { Language } from '../../catalog/vocabulary.ts';
import { FULL_TEXT_PARTS, type FullTextPart } from '../../search/files.ts';
import { loadData, siteUrl } from '../load-script.ts';

export interface Fragment {
  /** Its words are split by zero-width spaces in Chinese, and its angle brackets are escaped. */
  raw_content: string;
  raw_url: string;
  /** The places of the matching words. */
  locations: number[];
  meta: { title: string };
  filters: { catalog: [string]; kind: [string] };
}

export interface PagefindHit {
  score: number;
  data(): Promise<Fragment>;
}

interface Pagefind {
  mergeIndex(path: string, options: object): Promise<void>;
  search(query: string, options: { filters: object }): Promise<{ results: PagefindHit[] }>;
}

/** Pagefind needs `fetch`, which a page opened from disk does not have. */
export const hasFullText = location.protocol !== 'file:';

async function start(language: Language): Promise<Pagefind | undefined> {
  const parts = await loadData<FullTextPart[]>(FULL_TEXT_PARTS);
  const [first, ...rest] = parts.filter((part) => part.language === language);
  if (!first) return undefined;
  const { createInstance } = await import(siteUrl(`${first.folder}/pagefind.js`));
  // Without a tag, Pagefind adds the time to a request, which no cache could answer.
  const options = { metaCacheTag: 'fixed' };
  const pagefind: Pagefind = createInstance({ ...options, basePath: siteUrl(`${first.folder}/`) });
  await Promise.all(rest.map(({ folder }) => pagefind.mergeIndex(siteUrl(`${folder}/`), options)));
  return pagefind;
}

const started = new Map<Language, Promise<Pagefind | undefined>>();

export function hasStarted(): boolean {
  return started.size > 0;
}

/** Undefined when no page in that language has any text. A failed start is tried again. */
export function pagefindFor(language: Language): Promise<Pagefind | undefined> {
  let pagefind = started.get(language);
  if (!pagefind) {
    pagefind = start(language);
    started.set(language, pagefind);
    pagefind.catch(() => started.delete(language));
  }
  return pagefind;
}
