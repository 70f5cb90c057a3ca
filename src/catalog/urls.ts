// Every path and anchor of the site and the package is made here. Paths are relative to their root.
import { fileNameAmong, safeFileName } from './file-names.ts';
import type { EntryKind, Language } from './vocabulary.ts';

/** What is needed to name an entry's files. Any `CatalogView` will do. */
export interface NamedCatalog {
  info: { id: string };
  names(kind: EntryKind): readonly string[];
}

export function kindFolder(kind: EntryKind): string {
  return `${kind}s`;
}

function entryStem(catalog: NamedCatalog, kind: EntryKind, name: string): string {
  return `${safeFileName(catalog.info.id)}/${kindFolder(kind)}/${fileNameAmong(catalog.names(kind), name)}`;
}

export function entryPage(catalog: NamedCatalog, kind: EntryKind, name: string, language: Language): string {
  return `${language}/${entryStem(catalog, kind, name)}.html`;
}

export function entryMarkdown(
  catalog: NamedCatalog,
  kind: EntryKind,
  name: string,
  language: Language,
): string {
  return `${language}/${entryStem(catalog, kind, name)}.md`;
}

/** The same path in the package and in the site. */
export function entryJson(catalog: NamedCatalog, kind: EntryKind, name: string): string {
  return `catalogs/${entryStem(catalog, kind, name)}.json`;
}

export function catalogPage(catalogId: string, language: Language): string {
  return `${language}/${safeFileName(catalogId)}/index.html`;
}

export function topicPage(
  catalogId: string,
  folder: 'services' | 'guides' | 'stacks',
  siblings: readonly string[],
  name: string,
  language: Language,
): string {
  return `${language}/${safeFileName(catalogId)}/${folder}/${fileNameAmong(siblings, name)}.html`;
}

/** The site's first language has the root page. */
export function homePage(language: Language, siteLanguages: readonly Language[]): string {
  return language === siteLanguages[0] ? 'index.html' : `${language}/index.html`;
}

export type Tool = 'playground' | 'designer' | 'changes';

export function toolPage(tool: Tool, language: Language): string {
  return `${language}/${tool}.html`;
}

/** A compiled script or style sheet, such as `search.js`. */
export function assetPath(fileName: string): string {
  return `assets/${fileName}`;
}

/** A script that carries data, such as `search/index.js`. */
export function dataPath(path: string): string {
  return `data/${path}`;
}

export type FieldSection = 'field' | 'output' | 'response';

/** A colon marks a prefix and an id cannot hold white space, so a field's own are escaped where they could mislead. */
export function fieldAnchor(section: FieldSection, path: string): string {
  const id = path.replace(/\s/g, '_');
  if (section !== 'field') return `${section}:${id}`;
  return /^(?:field|output|response|section|sample|ui):/.test(id) ? `field:${id}` : id;
}

export function sectionAnchor(name: string): string {
  return `section:${name}`;
}

/** `./` or a run of `../` that leads from a page to the site's root. */
export function rootFrom(page: string): string {
  return '../'.repeat(page.split('/').length - 1) || './';
}

const NEEDS_ENCODING = /[^\w.:~-]/;

export function fragment(anchor: string): string {
  return `#${NEEDS_ENCODING.test(anchor) ? encodeURIComponent(anchor).replaceAll('%3A', ':') : anchor}`;
}

/** Unlike `decodeURIComponent`, it leaves a stray `%` as it is. */
export function percentDecoded(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get('text') ?? text;
}

/** A link that works in any subfolder and from disk. */
export function relativeUrl(fromPage: string, to: string, anchor?: string): string {
  let shared = 0;
  for (let index = 0; index < fromPage.length && fromPage[index] === to[index]; index++)
    if (fromPage[index] === '/') shared = index + 1;
  let path = to.slice(shared);
  for (let end = fromPage.indexOf('/', shared); end >= 0; end = fromPage.indexOf('/', end + 1))
    path = `../${path}`;
  return (/[^\w./~-]/.test(path) ? encodeURI(path) : path) + (anchor === undefined ? '' : fragment(anchor));
}
