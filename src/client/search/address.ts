// A search lives in the page's address, so that it can be shared and Back returns to it.
import type { SearchFilters } from '../../search/matches.ts';

export const FILTER_NAMES = ['catalog', 'service', 'kind'] as const;
export type FilterName = (typeof FILTER_NAMES)[number];

export function filterInAddress(name: FilterName): string {
  return new URLSearchParams(location.search).get(name) ?? '';
}

/** An empty query takes the search out of the address. */
export function writeAddress(query: string, filters: SearchFilters = {}): void {
  const url = new URL(location.href);
  const values = { q: query, ...(query && filters) };
  for (const name of ['q', ...FILTER_NAMES] as const) {
    const value = values[name];
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}
