import type { Catalog } from '../../src/catalog/model/catalog.ts';
import type { Entry } from '../../src/catalog/model/entry.ts';
import type { Problem } from '../files/problem.ts';

/** A file or folder that the user named. Git addresses and standard input arrive here as local paths. */
export interface Source {
  path: string;
  /** The folder's name, or the file's without its ending: the catalog id when the format gives none. */
  name: string;
  /** Every file, as a path that can be opened, sorted. Hidden folders and node_modules are left out. */
  files: readonly string[];
}

/** The reason given for a file that its importer had no use for. */
export const UNRELATED_FILE = 'It is not part of the reference.';

export interface ImportReport {
  /** Files that were used. Any other file of the source counts as skipped. */
  read: string[];
  /** Files, rows or bullets that were left out, each with its reason. */
  skipped: Problem[];
  /** Places where prose and schema, or two editions, disagree. */
  disagreements: Problem[];
  /** Figures for the summary, by their label. */
  counts: Record<string, number>;
}

export interface ImportResult {
  catalogs: Catalog[];
  report: ImportReport;
  /** Writes to the cache folder. It is slow, so the caller chooses when. */
  saveCache?(): void;
}

export interface ReadOptions {
  /** Where an importer may keep work for the next build. */
  cacheFolder?: string;
  /** Told of newly read entries, a batch at a time, so that work on them can start early. */
  onEntries?(entries: Entry[]): void;
}

export interface Importer {
  /** The value of `--from`. */
  format: string;
  /** Quick: it looks at names, and at the start of a few files. */
  recognizes(source: Source): boolean;
  /** Gets all the sources of its format at once, so that a schema can meet its docs. Throws `InputError`. */
  read(sources: readonly Source[], options?: ReadOptions): Promise<ImportResult>;
}
