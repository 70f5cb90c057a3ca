import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { EntryKind } from '../../../../src/catalog/vocabulary.ts';
import { readFieldSections } from '../page/field-sections.ts';
import type { Group } from '../page/groups.ts';
import { type LinkContext, tidyFor } from '../page/links.ts';
import { frontMatterValue, parsePage } from '../page/page.ts';
import { readSamples } from '../page/samples.ts';
import { asOutput, isImplicitId, schemaEntry } from '../schema/schema-entry.ts';
import type { Definition } from '../schema/schema-file.ts';
import { describeFields, type FieldReport } from './describe-fields.ts';
import { describeEntry, notesOf, setSummary } from './entry-prose.ts';
import { type Feed, feedsIn } from './feeds.ts';
import { outlineEntry } from './outline.ts';

export interface EntryInput {
  kind: EntryKind;
  name: string;
  definition: Definition | undefined;
  /** The text of its page. */
  markdown: string | undefined;
  /** The page covers other types too. */
  isShared?: boolean;
}

export interface EntryContext extends LinkContext {
  isEntryName: (name: string) => boolean;
}

export interface BuiltEntry extends FieldReport {
  entry: Entry;
  subcategory: string | undefined;
  feeds: Feed[];
}

/** One schema block and one page give one entry. It reads no file and changes none of its arguments. */
export function buildEntry(
  { kind, name, definition, markdown, isShared }: EntryInput,
  context: EntryContext,
): BuiltEntry {
  const page = parsePage(markdown ?? '');
  const tidy = tidyFor(kind, page.definitions, context);
  const sections = readFieldSections(page, name);
  const entry = definition ? schemaEntry(definition) : outlineEntry(kind, name, sections.groups);
  // What such a page calls required may be so for only one of its types.
  if (isShared) for (const field of entry.fields ?? []) if (field.required) delete field.required;

  if (entry.description?.en && !entry.summary) setSummary(entry, entry.description.en);
  describeEntry(entry, page, tidy, context.isEntryName);
  if (kind === 'data-source' && markdown !== undefined) settleId(entry, sections.groups);
  const report = describeFields(entry, sections.groups, tidy);

  const samples = readSamples(page, tidy);
  if (samples.length > 0) entry.samples = samples;
  const notes = notesOf(sections, tidy);
  if (notes.length > 0) entry.notes = notes;

  let subcategory = frontMatterValue(page, 'subcategory');
  if (subcategory && /^deprecated$/i.test(subcategory)) {
    entry.deprecated ??= {};
    subcategory = undefined;
  }
  return { entry, subcategory, feeds: feedsIn(samples), ...report };
}

/** Only the page can tell a data source's own `id` argument from the one that the SDK adds. */
function settleId(entry: Entry, groups: readonly Group[]): void {
  const id = entry.fields?.find(isImplicitId);
  const isArgument = groups.some(
    ({ label, part, bullets }) =>
      !label && part === 'arguments' && bullets.some(({ name, flags }) => name === 'id' && !flags.readOnly),
  );
  if (!id || isArgument) return;
  entry.fields = entry.fields?.filter((field) => field !== id) ?? [];
  entry.outputs = [asOutput(id), ...(entry.outputs ?? [])];
}
