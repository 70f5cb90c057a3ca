import { isComplete } from '../../../src/catalog/lookup.ts';
import { mergeEntries } from '../../../src/catalog/merge-entry.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { PageReading } from './reading.ts';

/** An entry as one copy of its page gives it. */
export interface Edition {
  entry: Entry;
  reading: PageReading;
}

/** A whole table outranks a cut one. Chinese outranks English, whose pages drop and damage limits. */
const rankOf = ({ entry, reading }: Edition): number =>
  2 * Number(isComplete(entry, 'fields')) + Number(reading.language === 'zh');

function reportDifferences(earlier: Entry, { entry, reading }: Edition): void {
  const known = new Map(earlier.fields?.map((field) => [`${field.in}:${field.name}`, field]));
  for (const field of entry.fields ?? []) {
    for (const key of ['type', 'required', 'default'] as const) {
      const [other, own] = [known.get(`${field.in}:${field.name}`)?.[key], field[key]].map((value) =>
        JSON.stringify(value),
      );
      if (other === undefined || own === undefined || other === own) continue;
      reading.disagree(
        undefined,
        `${entry.name}.${field.name}`,
        `"${key}" is ${own} here, and ${other} in another copy of the page.`,
      );
    }
  }
}

/** Makes one entry of all the copies and languages of a page. */
export function mergeEditions(editions: readonly Edition[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const edition of editions.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const { entry } = edition;
    const identity = `${entry.kind}:${entry.name}`;
    const earlier = entries.get(identity);
    if (earlier) reportDifferences(earlier, edition);
    entries.set(identity, earlier ? mergeEntries(earlier, entry) : entry);
  }
  return [...entries.values()];
}
