import { safeFileName } from '../../../src/catalog/file-names.ts';

export const INDEX_FILE = 'index.json';

export function topicsFile(catalogId: string, topics: 'guides' | 'stacks'): string {
  return `catalogs/${safeFileName(catalogId)}/${topics}.json`;
}

/** The same path in the package and in the site. */
export function schemaFile(name: string): string {
  return `schema/${name}.schema.json`;
}

/** In the installation: the files that every package has, whatever its catalogs. */
export const TEMPLATE_FOLDER = 'lib/package-template';
