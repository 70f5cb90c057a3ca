import type { CatalogInfo } from '../catalog/model/catalog.ts';
import type { FieldSection } from '../catalog/urls.ts';
import type { EntryKind } from '../catalog/vocabulary.ts';

export interface EntryTrait {
  depth: 0;
  catalog: string;
  kind: EntryKind;
  service?: string;
  generated?: boolean;
  deprecated?: boolean;
}

export interface FieldTrait {
  /** 1 for an entry's own field. */
  depth: number;
  section: FieldSection;
  type?: string;
  required?: boolean;
  deprecated?: boolean;
}

export type Trait = EntryTrait | FieldTrait;

export type IndexedCatalog = Pick<CatalogInfo, 'id' | 'title' | 'dialect' | 'languages'>;

/**
 * The index as it is stored. A row is an entry or a field; each entry is followed by its fields, parents first.
 * Names and traits repeat a great deal, so each is stored once.
 */
export interface IndexData {
  catalogs: IndexedCatalog[];
  /** In order of first use. */
  names: string[];
  traits: Trait[];
  /** For each row, its name's place counted from 1, or 0 for the next name not yet used. */
  rowNames: number[];
  rowTraits: number[];
  /** Anchors that the path alone does not give, by row. */
  anchors: [row: number, anchor: string][];
  /** Fields whose structure is linked and not shown in place. */
  cuts: [row: number, structureRow: number][];
}

/** Lower-case text to match by substring, for the rows that have any. */
export type Prose = [row: number, text: string][];
