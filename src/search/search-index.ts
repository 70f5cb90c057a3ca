import type { NamedCatalog } from '../catalog/urls.ts';
import type { EntryKind } from '../catalog/vocabulary.ts';
import type { EntryTrait, FieldTrait, IndexData, IndexedCatalog, Trait } from './index-data.ts';
import { NameTable } from './name-table.ts';

export interface IndexedEntries extends NamedCatalog {
  info: IndexedCatalog;
}

export const NONE = -1;

/** The stored index, unpacked for searching. */
export class SearchIndex {
  readonly table: NameTable;
  readonly maxDepth: number;
  /** By row. */
  readonly nameIds: Int32Array;
  readonly depths: Uint16Array;
  readonly parents: Int32Array;
  readonly entryRows: Int32Array;
  /** For an entry's row, the name id of its service. */
  readonly serviceIds: Int32Array;
  /** By name id: how many rows have it. */
  readonly uses: Int32Array;
  /** By name id: its compact form without the provider's name, which begins every Terraform type. */
  readonly shortNames: string[];
  /** The rows that are entries. */
  readonly entries: number[] = [];
  readonly cuts: ReadonlyMap<number, number>;
  readonly anchors: ReadonlyMap<number, string>;
  readonly catalogs = new Map<string, IndexedEntries>();
  readonly #data: IndexData;

  constructor(data: IndexData) {
    const size = data.rowNames.length;
    this.#data = data;
    this.nameIds = new Int32Array(size);
    this.depths = new Uint16Array(size);
    this.maxDepth = data.traits.reduce((deepest, { depth }) => Math.max(deepest, depth), 0);
    this.parents = new Int32Array(size);
    this.entryRows = new Int32Array(size);
    this.serviceIds = new Int32Array(size).fill(NONE);
    this.uses = new Int32Array(data.names.length);
    this.cuts = new Map(data.cuts);
    this.anchors = new Map(data.anchors);
    this.#linkRows();
    this.table = new NameTable(this.#namesWithServices());
    for (const info of data.catalogs) this.catalogs.set(info.id, this.#entriesOf(info));
    this.shortNames = this.#withoutProviders();
  }

  get size(): number {
    return this.nameIds.length;
  }

  name(row: number): string {
    return this.#data.names[this.nameIds[row] as number] as string;
  }

  trait(row: number): Trait {
    return this.#data.traits[this.#data.rowTraits[row] as number] as Trait;
  }

  /** Undefined for an entry. */
  fieldTrait(row: number): FieldTrait | undefined {
    const trait = this.trait(row);
    return 'section' in trait ? trait : undefined;
  }

  /** Of the row's entry. */
  entryTrait(row: number): EntryTrait {
    return this.trait(this.entryRows[row] as number) as EntryTrait;
  }

  /** A field's dotted path within its entry. */
  path(row: number): string {
    const parent = this.parents[row] as number;
    return parent === this.entryRows[row] ? this.name(row) : `${this.path(parent)}.${this.name(row)}`;
  }

  #linkRows(): void {
    const lastAtDepth: number[] = [];
    let namesUsed = 0;
    for (let row = 0; row < this.nameIds.length; row++) {
      const { depth } = this.trait(row);
      const nameId = ((this.#data.rowNames[row] as number) || ++namesUsed) - 1;
      lastAtDepth[depth] = row;
      this.nameIds[row] = nameId;
      this.depths[row] = depth;
      this.uses[nameId] = (this.uses[nameId] as number) + 1;
      this.parents[row] = depth === 0 ? NONE : (lastAtDepth[depth - 1] as number);
      this.entryRows[row] = lastAtDepth[0] as number;
      if (depth === 0) this.entries.push(row);
    }
  }

  #namesWithServices(): string[] {
    const names = [...this.#data.names];
    const ids = new Map<string, number>();
    for (const row of this.entries) {
      const { service } = this.entryTrait(row);
      if (service === undefined) continue;
      if (!ids.has(service)) ids.set(service, names.push(service) - 1);
      this.serviceIds[row] = ids.get(service) as number;
    }
    return names;
  }

  #withoutProviders(): string[] {
    const shortNames = [...this.table.compact];
    for (const row of this.entries) {
      const { catalog, kind } = this.entryTrait(row);
      if (kind === 'function' || this.catalogs.get(catalog)?.info.dialect !== 'terraform') continue;
      const nameId = this.nameIds[row] as number;
      const provider = /^[a-z\d]+(?=_.)/.exec(this.name(row))?.[0] ?? '';
      shortNames[nameId] = (this.table.compact[nameId] as string).slice(provider.length);
    }
    return shortNames;
  }

  #entriesOf(info: IndexedCatalog): IndexedEntries {
    const byKind = new Map<EntryKind, string[]>();
    const list = (kind: EntryKind): string[] =>
      this.entries
        .filter((row) => this.entryTrait(row).catalog === info.id && this.entryTrait(row).kind === kind)
        .map((row) => this.name(row));
    return {
      info,
      names: (kind) => byKind.get(kind) ?? (byKind.set(kind, list(kind)).get(kind) as string[]),
    };
  }
}
