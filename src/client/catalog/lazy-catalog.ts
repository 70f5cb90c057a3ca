import type { CatalogInfo } from '../../catalog/model/catalog.ts';
import type { Entry } from '../../catalog/model/entry.ts';
import { type CatalogView, entryKey } from '../../catalog/view.ts';
import { ENTRY_KINDS, type EntryKind, type Language } from '../../catalog/vocabulary.ts';
import { languageIn } from '../../site/site.ts';
import { type CatalogIndex, type Summaries, summariesPath } from './files.ts';

export type DataLoader = <Value>(path: string) => Promise<Value>;

export interface ListedEntry {
  name: string;
  service: string;
  summary: string;
}

const NO_NAMES: readonly string[] = [];

/** Knows every name from the start. An entry is there once `settle` has seen it asked for. */
export class LazyCatalog implements CatalogView {
  readonly info: CatalogInfo;
  readonly #index: CatalogIndex;
  readonly #load: DataLoader;
  readonly #shardOf = new Map<string, string>();
  readonly #entries = new Map<string, Entry>();
  readonly #arrived = new Set<string>();
  #wanted: Set<string> | undefined;

  constructor(index: CatalogIndex, load: DataLoader) {
    this.info = index.info;
    this.#index = index;
    this.#load = load;
    for (const kind of ENTRY_KINDS) {
      for (const [position, name] of this.names(kind).entries())
        this.#shardOf.set(this.#key(kind, name), this.#shardAt(kind, position).path);
    }
  }

  names(kind: EntryKind): readonly string[] {
    return this.#index.kinds[kind]?.names ?? NO_NAMES;
  }

  get(kind: EntryKind, name: string): Entry | undefined {
    const key = this.#key(kind, name);
    const entry = this.#entries.get(key);
    const shard = entry ? undefined : this.#shardOf.get(key);
    if (!shard || !this.#wanted) return entry;
    this.#wanted.add(shard);
    // Told that there is none, a checker would look through other entries for what was meant.
    return { kind, name, coverage: { fields: 'none', outputs: 'none' } };
  }

  /** For a palette or a list of completions. It loads no shard. */
  async list(kind: EntryKind, language: Language): Promise<ListedEntry[]> {
    const summaries = await this.#load<Summaries>(summariesPath(this.info.id, languageIn(this, language)));
    return this.names(kind).map((name, position) => ({
      name,
      service: this.#shardAt(kind, position).service,
      summary: summaries[kind]?.[position] ?? '',
    }));
  }

  /** From now on a missing entry is noted, and an empty one stands in for it. */
  startNoting(): void {
    this.#wanted = new Set();
  }

  /** Gives the shards that were missed. */
  stopNoting(): string[] {
    const wanted = [...(this.#wanted ?? [])];
    this.#wanted = undefined;
    return wanted;
  }

  async loadShard(path: string): Promise<void> {
    // It lacks an entry that the index puts there, so the site was rebuilt after this page opened.
    if (this.#arrived.has(path)) throw new Error(`${path} is out of date`);
    for (const entry of await this.#load<Entry[]>(path))
      this.#entries.set(this.#key(entry.kind, entry.name), entry);
    this.#arrived.add(path);
  }

  #key(kind: EntryKind, name: string): string {
    return entryKey(this.info.id, kind, name);
  }

  #shardAt(kind: EntryKind, position: number): CatalogIndex['shards'][number] {
    const { shards, kinds } = this.#index;
    return shards[kinds[kind]?.shards[position] as number] as CatalogIndex['shards'][number];
  }
}

/** Runs `read` again until it has missed no entry, and gives that run's result. It must have no side effect. */
export async function settle<Result>(catalogs: readonly LazyCatalog[], read: () => Result): Promise<Result> {
  let result: Result;
  let loading: Promise<void>[];
  for (const catalog of catalogs) catalog.startNoting();
  try {
    result = read();
  } finally {
    loading = catalogs.flatMap((catalog) => catalog.stopNoting().map((path) => catalog.loadShard(path)));
  }
  if (loading.length === 0) return result;
  await Promise.all(loading);
  return settle(catalogs, read);
}
