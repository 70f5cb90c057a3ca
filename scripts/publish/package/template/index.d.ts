import type { Entry, Field, PackageIndex } from './model.js';

export type * from './model.js';

export interface LookUpOptions {
  /** A catalog's id. */
  catalog?: string;
  kind?: Entry['kind'];
}

/** The catalogs, and the name and file of every entry. */
export declare const index: PackageIndex;

/** Loads one entry. With no kind, an element is preferred. */
export declare function findEntry(name: string, options?: LookUpOptions): Promise<Entry | undefined>;

/** Follows a dotted path through an entry's fields, outputs and responses, loading the structures on the way. */
export declare function findField(
  name: string,
  path: string,
  options?: LookUpOptions,
): Promise<Field | undefined>;
