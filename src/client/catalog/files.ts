// The data scripts that bring catalogs to the browser. The build writes them, and the browser reads them.
import { safeFileName } from '../../catalog/file-names.ts';
import type { CatalogInfo } from '../../catalog/model/catalog.ts';
import type { Dialect, EntryKind, Language } from '../../catalog/vocabulary.ts';

export type TemplateDialect = Extract<Dialect, 'aos' | 'terraform'>;

export function isTemplateDialect(dialect: Dialect): dialect is TemplateDialect {
  return dialect === 'aos' || dialect === 'terraform';
}

export interface CatalogIndex {
  info: CatalogInfo;
  /** Each holds an array of entries, without their samples. */
  shards: { path: string; service: string }[];
  /** Two lists in step: each name, and the position of its shard. */
  kinds: Partial<Record<EntryKind, { names: string[]; shards: number[] }>>;
}

/** Plain text, in step with the index's names. */
export type Summaries = Partial<Record<EntryKind, string[]>>;

/** Holds a `CatalogIndex` for each catalog of the dialect. */
export function indexPath(dialect: TemplateDialect): string {
  return `catalog/${dialect}.js`;
}

export function summariesPath(catalogId: string, language: Language): string {
  return `catalog/${safeFileName(catalogId)}/summaries/${language}.js`;
}

export function shardPath(catalogId: string, stem: string, part: number): string {
  return `catalog/${safeFileName(catalogId)}/${stem}.${part}.js`;
}
