import { type Feed, feedsIn } from './feeds.ts';
import { readFieldSections } from './field-sections.ts';
import type { Group } from './groups.ts';
import { type Lead, readLead } from './lead.ts';
import { type PageNote, readNotes } from './notes.ts';
import { frontMatterValue, parsePage } from './page.ts';
import { type PageSample, readSamples } from './samples.ts';

/** All that an entry takes from its page. It needs no schema, and is plain JSON, so another thread can make it. */
export interface PageReading {
  subcategory: string | undefined;
  definitions: [label: string, address: string][];
  lead: Lead;
  groups: Group[];
  notes: PageNote[];
  samples: PageSample[];
  feeds: Feed[];
}

export function readingOf(markdown: string): PageReading {
  const page = parsePage(markdown);
  const sections = readFieldSections(page);
  const samples = readSamples(page);
  return {
    subcategory: frontMatterValue(page, 'subcategory'),
    definitions: [...page.definitions],
    lead: readLead(page.lead),
    groups: sections.groups,
    notes: readNotes(sections),
    samples,
    feeds: feedsIn(samples.map(({ sample }) => sample)),
  };
}
