import { incompleteTables } from '../catalog/lookup.ts';
import type { Entry } from '../catalog/model/entry.ts';
import type { Language } from '../catalog/vocabulary.ts';
import { pageMessages } from './pages.ts';

/** A sentence for each table of the entry that its source did not show whole. */
export function describeGaps(entry: Entry, language: Language): string[] {
  const { missing } = pageMessages[language];
  return incompleteTables(entry).map(
    (table) => missing[table][entry.coverage?.[table] === 'none' ? 'none' : 'partial'],
  );
}
