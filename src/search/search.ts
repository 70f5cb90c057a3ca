import type { Language } from '../catalog/vocabulary.ts';
import type { Prose } from './index-data.ts';
import { matchName } from './match-name.ts';
import { matchPath } from './match-path.ts';
import { matchProse } from './match-prose.ts';
import { matchWords } from './match-words.ts';
import { Matches, type SearchFilters } from './matches.ts';
import { parseQuery } from './query.ts';
import type { SearchIndex } from './search-index.ts';
import { hasChinese } from './words.ts';

/** Gives the text of one language, or undefined to search without it. It is asked only when it can help. */
export type ProseSource = (language: Language) => Prose | undefined;

/** The one ranking, for the browser, the command line and the library. */
export function search(
  index: SearchIndex,
  input: string,
  filters: SearchFilters = {},
  proseSource?: ProseSource,
): Matches {
  const query = parseQuery(input);
  const matches = new Matches(index, query, filters);
  if (query.typed === '') return matches;
  matchPath(index, query, matches.offer);
  matchName(index, query, matches.offer);
  matchWords(index, query, matches.offer);

  const isChinese = hasChinese(query.text);
  const prose = (isChinese || matches.count === 0) && proseSource?.(isChinese ? 'zh' : 'en');
  if (prose) matchProse(index, prose, query, matches.offer);
  return matches;
}
