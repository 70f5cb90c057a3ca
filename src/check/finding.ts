import type { EntryKind } from '../catalog/vocabulary.ts';

export interface TemplateFile {
  path: string;
  text: string;
}

/** Offsets count UTF-16 units of the file's text. */
export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

/** The place in the reference that a finding is about. */
export interface ReferenceLink {
  catalog: string;
  kind: EntryKind;
  entry: string;
  field?: string;
}

/** Lines and columns count from 1, and the end column is exclusive. */
export interface Finding {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  severity: 'error' | 'warning';
  rule: string;
  message: string;
  found?: string;
  expected?: string;
  nearMatch?: string;
  reference?: ReferenceLink;
  fix?: { title: string; edits: TextEdit[] };
}

/** Where a password is written, by offsets. A code frame masks it. */
export interface SecretSpan {
  file: string;
  from: number;
  to: number;
}

export interface CheckResult {
  findings: Finding[];
  secrets?: SecretSpan[];
  /** Elements, resources and data sources that were compared with a catalog. */
  checked: number;
  /** Those that no loaded catalog covers. */
  unchecked: number;
}

export interface SampleVerdict {
  status: 'valid' | 'excerpt' | 'broken' | 'unchecked';
  findings: Finding[];
}
