import type { Change } from '../../../src/catalog/diff/change.ts';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { entryKey } from '../../../src/catalog/view.ts';
import type { EntryKind } from '../../../src/catalog/vocabulary.ts';
import { type ChangesByEntry, groupChanges } from '../../../src/site/changes.ts';
import { type CatalogOutline, outlineOf } from '../../../src/site/outline.ts';
import type { SiteSettings } from '../../../src/site/settings.ts';
import { createSite, type Site, type SiteCatalog } from '../../../src/site/site.ts';

/** A site in the form that is cheapest to send to another thread: entries stay JSON until a page needs them. */
export interface SiteData {
  /** Everything but the entries. Any page may depend on any of it. */
  frame: {
    settings: SiteSettings;
    changes?: ChangesByEntry;
    catalogs: (Omit<Catalog, 'entries'> & CatalogOutline & { names: Map<EntryKind, string[]> })[];
  };
  /** By `entryKey`. */
  entries: Map<string, string>;
}

export function frameOf(
  catalogs: readonly Catalog[],
  settings: SiteSettings,
  changes?: readonly Change[],
): SiteData['frame'] {
  return {
    settings,
    changes: changes && groupChanges(changes),
    catalogs: catalogs.map(({ entries, ...rest }) => {
      const names = new Map<EntryKind, string[]>(entries.map(({ kind }) => [kind, []]));
      for (const { kind, name } of entries) names.get(kind)?.push(name);
      return { ...rest, ...outlineOf({ info: rest.info, entries }), names };
    }),
  };
}

const NO_NAMES: readonly string[] = [];

/** `onRead` hears of every entry that is opened, which is how a build learns what each page depends on. */
export function openSite({ frame, entries }: SiteData, onRead?: (key: string) => void): Site {
  const parsed = new Map<string, Entry>();
  const catalogs = frame.catalogs.map(
    ({ names, ...rest }): SiteCatalog => ({
      ...rest,
      names: (kind) => names.get(kind) ?? NO_NAMES,
      get(kind, name) {
        const key = entryKey(rest.info.id, kind, name);
        const json = entries.get(key);
        if (json === undefined) return undefined;
        onRead?.(key);
        if (!parsed.has(key)) parsed.set(key, JSON.parse(json));
        return parsed.get(key);
      },
    }),
  );
  return createSite({ ...frame, catalogs });
}
