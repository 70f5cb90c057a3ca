import type { Change } from '../../../src/catalog/diff/change.ts';
import { fileNameAmong } from '../../../src/catalog/file-names.ts';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { type CatalogView, entryKey } from '../../../src/catalog/view.ts';
import type { EntryKind } from '../../../src/catalog/vocabulary.ts';
import { type ChangesByEntry, groupChanges } from '../../../src/site/changes.ts';
import { outlineOf } from '../../../src/site/outline.ts';
import type { SiteSettings } from '../../../src/site/settings.ts';
import { createSite, type Site, type SiteCatalog } from '../../../src/site/site.ts';
import type { EntryFile } from '../entry-files.ts';

type CatalogFrame = Pick<SiteCatalog, 'info' | 'services' | 'guides' | 'stacks'> & {
  names: Map<EntryKind, string[]>;
};

/** A site in the form that is cheapest to send to another thread. */
export interface SiteData {
  /** What any page may show without asking for it. */
  frame: { settings: SiteSettings; changes?: ChangesByEntry; catalogs: CatalogFrame[] };
  /** The JSON of what a page has to ask for. An entry is under its `entryKey`. */
  documents: Map<string, string | Uint8Array>;
}

type Shelf = 'guide' | 'stack' | 'usedBy' | 'incoming';

const shelfKey = (catalogId: string, shelf: Shelf, name: string): string => `${catalogId}\n${shelf}\n${name}`;

export function siteDataOf(
  catalogs: readonly Catalog[],
  entryFiles: ReadonlyMap<string, EntryFile>,
  settings: SiteSettings,
  changes?: readonly Change[],
): SiteData {
  const documents: SiteData['documents'] = new Map(
    Array.from(entryFiles, ([key, { content }]) => [key, content]),
  );
  const frames = catalogs.map(({ info, entries, guides, stacks }): CatalogFrame => {
    const { services, usedBy, incoming } = outlineOf({ info, entries });
    const shelve = (shelf: Shelf, name: string, value: unknown): void =>
      void documents.set(shelfKey(info.id, shelf, name), JSON.stringify(value));
    for (const guide of guides) shelve('guide', guide.name, guide);
    for (const stack of stacks) shelve('stack', stack.name, stack);
    for (const [name, users] of usedBy) shelve('usedBy', name, users);
    for (const [name, relationships] of incoming) shelve('incoming', name, relationships);
    const names = new Map<EntryKind, string[]>(entries.map(({ kind }) => [kind, []]));
    for (const { kind, name } of entries) names.get(kind)?.push(name);
    const [guideTitles = [], stackTitles = []] = [guides, stacks].map((topics) =>
      topics.map(({ name, title }) => ({ name, title })),
    );
    return { info, services, names, guides: guideTitles, stacks: stackTitles };
  });
  return { frame: { settings, changes: changes && groupChanges(changes), catalogs: frames }, documents };
}

/** When this changes, every page is rendered again. Generated structures come and go with small edits, and stay out of it. */
export function frameIdentity({ frame }: SiteData): unknown {
  const catalogs = frame.catalogs.map(({ names, ...rest }) => {
    const structures = names.get('structure') ?? [];
    return { ...rest, renamed: structures.filter((name) => fileNameAmong(structures, name) !== name) };
  });
  return { ...frame, catalogs };
}

const decoder = new TextDecoder();

export function parseDocument<Value>(json: string | Uint8Array | undefined): Value | undefined {
  return json === undefined ? undefined : JSON.parse(typeof json === 'string' ? json : decoder.decode(json));
}

const NO_NAMES: readonly string[] = [];

/** The keys of the documents that were asked for, which is how a build learns what each page depends on. */
export interface Reads {
  read: Set<string>;
  /** Entries of which only the facts were used. */
  consulted: Set<string>;
}

export function openSite({ frame, documents }: SiteData, reads?: Reads): Site {
  const parsed = new Map<string, unknown>();
  const read = <Value>(key: string, log = reads?.read): Value | undefined => {
    log?.add(key);
    if (!parsed.has(key)) parsed.set(key, parseDocument(documents.get(key)));
    return parsed.get(key) as Value | undefined;
  };
  const catalogs = frame.catalogs.map(({ names, ...rest }): SiteCatalog => {
    const { id } = rest.info;
    const facts: CatalogView = {
      info: rest.info,
      names: (kind) => names.get(kind) ?? NO_NAMES,
      get: (kind, name) => read(entryKey(id, kind, name), reads?.consulted),
    };
    return {
      ...rest,
      facts,
      names: facts.names,
      get: (kind, name) => read(entryKey(id, kind, name)),
      guide: (name) => read(shelfKey(id, 'guide', name)),
      stack: (name) => read(shelfKey(id, 'stack', name)),
      usedBy: (name) => read(shelfKey(id, 'usedBy', name)) ?? [],
      incoming: (name) => read(shelfKey(id, 'incoming', name)) ?? [],
    };
  });
  return createSite({ ...frame, catalogs });
}
