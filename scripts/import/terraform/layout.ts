// Where a provider's files lie: in a repository, in its docs folder, or named one by one.

import { basename, dirname, relative, resolve } from 'node:path';
import { addTo } from '../../../src/catalog/add-to.ts';
import type { EntryKind } from '../../../src/catalog/vocabulary.ts';
import { fileStart } from '../../files/file-start.ts';
import type { Source } from '../importer.ts';

export type PageKind = EntryKind | 'guide';

export interface PageFile {
  file: string;
  kind: PageKind;
  /** The file's name without its endings. */
  stem: string;
  /** The docs folder. */
  root: string;
}

const FOLDER_KINDS = new Map<string, PageKind>([
  ['resources', 'element'],
  ['r', 'element'],
  ['data-sources', 'data-source'],
  ['d', 'data-source'],
  ['ephemeral-resources', 'ephemeral'],
  ['functions', 'function'],
  ['guides', 'guide'],
]);

/** These hold other providers' files, drafts of the pages, or the pages again for other languages. */
const SIDE_FOLDER = /(?:^|[\\/])(?:vendor|third_party|testdata|test-fixtures|templates|examples|cdktf)[\\/]/;
const PAGE_START =
  /^(?:subcategory|page_title|layout) ?:|^#+\s(?:Example Usage|(?:Argument|Attribute)s? Reference|Schema\s*$)/im;
/** Whatever a wrapper script printed first is allowed here, so that it gets a syntax error and is not passed over. */
const SCHEMA_START = /^[^{]*\{[^{]*"provider_schemas"\s*:/;
const EMPTY_SCHEMA = /^\s*\{\s*"format_version": ?"[\d.]+"\s*\}/;
const PAGES_TO_SNIFF = 5;
const BYTES_TO_SNIFF = 4096;

export function looksLikePage(text: string): boolean {
  return PAGE_START.test(text);
}

export function pageAt(file: string): PageFile | undefined {
  const stem = /^(.+?)(?:\.html)?\.(?:md|markdown)$/i.exec(basename(file))?.[1];
  if (stem === undefined || /^readme$|^\./i.test(stem)) return undefined;
  const folder = dirname(file);
  const kind = FOLDER_KINDS.get(basename(folder === '.' ? resolve(folder) : folder));
  if (kind) return { file, kind, stem, root: dirname(folder === '.' ? resolve(folder) : folder) };
  return stem === 'index' ? { file, kind: 'provider', stem, root: folder } : undefined;
}

const isAside = ({ path }: Source, file: string): boolean =>
  SIDE_FOLDER.test(file) && SIDE_FOLDER.test(relative(path, file));

/** Some repositories keep a piece of the schema beside each page. Those are inexact, and state no format version. */
export function schemaFiles(source: Source): string[] {
  const alone = source.files.length === 1;
  return source.files.filter((file) => {
    if (alone ? pageAt(file) : !/\.json$/i.test(file) || isAside(source, file)) return false;
    const start = fileStart(file, BYTES_TO_SNIFF);
    if (alone && EMPTY_SCHEMA.test(start)) return true;
    const atTop = alone || relative(source.path, dirname(file)) === '';
    return SCHEMA_START.test(start) && (atTop || start.includes('"format_version"'));
  });
}

/** The pages of each docs folder that documents a provider. */
export function docsFolders(source: Source): PageFile[][] {
  const byRoot = new Map<string, PageFile[]>();
  for (const file of source.files) {
    const page = pageAt(file);
    if (!page || isAside(source, file)) continue;
    addTo(byRoot, page.root, page);
  }
  return [...byRoot.values()].filter((pages) =>
    pages
      .filter(({ kind }) => kind !== 'guide' && kind !== 'provider')
      .slice(0, PAGES_TO_SNIFF)
      .some(({ file }) => looksLikePage(fileStart(file, BYTES_TO_SNIFF))),
  );
}
