import type { Constraints } from '../model/constraints.ts';
import type { Field } from '../model/field.ts';
import type { EntryKind } from '../vocabulary.ts';

export type FieldFlag = 'readOnly' | 'computed' | 'replacesOnChange' | 'immutable' | 'sensitive' | 'block';

type FieldOutline = Pick<Field, 'type' | 'required' | 'in'>;

/** A missing `before` or `after` means that the source did not say. */
export type Difference =
  | { what: 'added'; after?: FieldOutline }
  | { what: 'removed'; before?: FieldOutline }
  | { what: 'type' | 'http'; before?: string; after?: string }
  | { what: 'required' | 'deprecated' | FieldFlag; before?: boolean; after?: boolean }
  | { what: 'default'; before?: Field['default']; after?: Field['default'] }
  | { what: 'constraints' | 'advisory'; before: Constraints; after: Constraints };

export interface ChangePlace {
  catalog: string;
  kind: EntryKind;
  entry: string;
  /** Absent for a change to the entry itself. */
  section?: 'field' | 'output' | 'response';
  /** The response's status, in that section. */
  status?: string;
  /** The dotted path, through structures. */
  field?: string;
}

export type Change = ChangePlace &
  Difference & {
    /** A template or client that worked before may now fail, or get another result. */
    breaking: boolean;
    /** The entry repeats this shape at further paths, which changed in the same way and are not listed. */
    morePaths?: true;
  };
