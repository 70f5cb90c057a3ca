import { safeFileName } from '../../../src/catalog/file-names.ts';

export const INDEX_FILE = 'index.json';

export function topicsFile(catalogId: string, topics: 'guides' | 'stacks'): string {
  return `catalogs/${safeFileName(catalogId)}/${topics}.json`;
}
