import { addTo } from '../../../../src/catalog/add-to.ts';
import { joinBlocks } from './blocks.ts';
import type { FieldSections } from './field-sections.ts';

export interface PageNote {
  title: string;
  body: string;
}

/** The sections that are neither examples nor fields, such as import instructions, and prose among the fields. */
export function readNotes({ remarks, prose }: FieldSections): PageNote[] {
  const bodies = new Map<string, string[]>();
  for (const { heading, text } of remarks) {
    addTo(bodies, heading.replace(/^(argument|attribute)s? reference$|^schema$/i, noteTitle), text);
  }
  for (const section of prose) {
    if (section.kind !== 'examples') addTo(bodies, section.title, joinBlocks(section.blocks));
  }
  return Array.from(bodies, ([title, texts]) => ({ title, body: texts.join('\n\n') }));
}

function noteTitle(_heading: string, part = 'argument'): string {
  return `Notes on the ${part.toLowerCase()}s`;
}
