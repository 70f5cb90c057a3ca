import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { EntryKind } from '../../../../src/catalog/vocabulary.ts';
import type { Feed } from '../page/feeds.ts';
import type { Group } from '../page/groups.ts';
import { type LinkContext, tidyFor } from '../page/links.ts';
import { type PageReading, readingOf } from '../page/reading.ts';
import { asOutput, isImplicitId, schemaEntry } from '../schema/schema-entry.ts';
import type { Definition } from '../schema/schema-file.ts';
import { describeFields, type FieldReport } from './describe-fields.ts';
import { describedSample, describeEntry, notesOf, setSummary } from './entry-prose.ts';
import { outlineEntry } from './outline.ts';

export interface EntryInput {
  kind: EntryKind;
  name: string;
  definition: Definition | undefined;
  reading: PageReading | undefined;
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
  { kind, name, definition, reading, isShared }: EntryInput,
  context: EntryContext,
): BuiltEntry {
  const page = reading ?? readingOf('');
  const tidy = tidyFor(kind, new Map(page.definitions), context);
  // "`acme_box` supports the following:" opens the top level.
  const groups = page.groups.map((group) =>
    group.label?.names.join() === name ? { ...group, label: undefined } : group,
  );
  const entry = definition ? schemaEntry(definition) : outlineEntry(kind, name, groups);
  // What such a page calls required may be so for only one of its types.
  if (isShared) for (const field of entry.fields ?? []) if (field.required) delete field.required;

  if (entry.description?.en && !entry.summary) setSummary(entry, entry.description.en);
  describeEntry(entry, page.lead, tidy, context.isEntryName);
  if (kind === 'data-source' && reading) settleId(entry, groups);
  const report = describeFields(entry, groups, tidy);

  if (page.samples.length > 0) entry.samples = page.samples.map((sample) => describedSample(sample, tidy));
  const notes = notesOf(page.notes, tidy);
  if (notes.length > 0) entry.notes = notes;

  let { subcategory } = page;
  if (subcategory && /^deprecated$/i.test(subcategory)) {
    entry.deprecated ??= {};
    subcategory = undefined;
  }
  return { entry, subcategory, feeds: page.feeds, ...report };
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
