import { addTo } from './add-to.ts';
import { structuresIn, withoutAosPrefix } from './lookup.ts';
import type { Catalog } from './model/catalog.ts';
import type { Entry } from './model/entry.ts';
import type { Sample } from './model/sample.ts';

/** What a sample is checked against, whatever the wording and the order of keys. */
function checkedFacts({ fields, outputs, relationships, coverage }: Entry): string {
  return JSON.stringify({ fields, outputs, relationships, coverage }, (key, value) => {
    if (key === 'description' || key === 'rule' || key === 'note') return undefined;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

export function hasSameFacts(a: Entry, b: Entry): boolean {
  return checkedFacts(a) === checkedFacts(b);
}

/** The names of the changed entries, and of all that hold one as a structure. */
function affectedNames(entries: readonly Entry[], changed: readonly string[]): Set<string> {
  const users = new Map<string, string[]>();
  for (const { name, fields } of entries) {
    for (const structure of structuresIn(fields)) addTo(users, structure, name);
  }
  const names = new Set(changed);
  for (const name of names) for (const user of users.get(name) ?? []) names.add(user);
  return names;
}

/**
 * A sample was written for its own catalog's tables. Once a later source changes an entry that it uses,
 * a fault in it is only reported, like one in an imported sample.
 */
export function excuseSamples(catalog: Catalog, changed: readonly string[]): Catalog {
  if (changed.length === 0) return catalog;
  const names = affectedNames(catalog.entries, changed);
  const isAffected = (code: string): boolean =>
    code.match(/\w[\w.-]*/g)?.some((word) => names.has(withoutAosPrefix(word))) ?? false;
  const excuse = <T extends Sample>(sample: T): T =>
    !sample.imported && isAffected(sample.code) ? { ...sample, imported: true } : sample;
  return {
    ...catalog,
    entries: catalog.entries.map((entry) =>
      entry.samples ? { ...entry, samples: entry.samples.map(excuse) } : entry,
    ),
    guides: catalog.guides.map((guide) =>
      !guide.imported && Object.values(guide.body).some(isAffected) ? { ...guide, imported: true } : guide,
    ),
    stacks: catalog.stacks.map(excuse),
  };
}
