import type { CatalogView } from '../../catalog/view.ts';
import type { EntryKind } from '../../catalog/vocabulary.ts';
import type { FieldPlace, Place } from '../../check/fields/place.ts';
import type { Finding, TemplateFile } from '../../check/finding.ts';
import type { InputValues, Plan } from '../../check/plan.ts';
import type { Span } from '../../check/reporter.ts';
import type { TemplateDialect } from '../catalog/files.ts';

/** An entry, a field or an output in the reference. */
export type Topic = (Place | FieldPlace) & { output?: boolean };

export interface Suggestion {
  label: string;
  kind: 'keyword' | 'type' | 'property' | 'constant' | 'variable' | 'function';
  /** What to write, if it is more than the label. It is a CodeMirror snippet, where `${}` marks the cursor. */
  snippet?: string;
  detail?: string;
  required?: boolean;
  topic?: Topic;
  /** An entry that is loaded only if the reader looks at it. */
  entry?: { catalog: CatalogView; kind: EntryKind; name: string };
}

/** The span is the text that a suggestion replaces. */
export type Suggestions = Span & { options: Suggestion[] };

/** What the browser tools know of one dialect. Each is a bundle of its own. */
export interface Engine {
  check(file: TemplateFile, catalogs: readonly CatalogView[]): Finding[];
  plan(file: TemplateFile, catalogs: readonly CatalogView[], inputs: InputValues): Plan;
  suggest(file: TemplateFile, catalogs: readonly CatalogView[], offset: number): Suggestions | undefined;
  topicAt(
    file: TemplateFile,
    catalogs: readonly CatalogView[],
    offset: number,
  ): (Span & { topic: Topic }) | undefined;
}

declare global {
  /** Each is set by its bundle. */
  var stackdexEngines: Partial<Record<TemplateDialect, Engine>> | undefined;
}
