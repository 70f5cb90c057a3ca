import { addTo } from '../../../src/catalog/add-to.ts';
import type { CatalogInfo } from '../../../src/catalog/model/catalog.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { memoize } from './memoize.ts';
import type { BuiltEntry } from './merge/build-entry.ts';
import { mostCommon, prevailing } from './tally.ts';

/** A provider of this size whose pages name no services is grouped by the second word of its types. */
const MIN_ENTRIES_TO_GROUP = 50;
const SIBLINGS_AGREEING = 0.9;

/** "Virtual Private Cloud (VPC)" and "VPC (Virtual Private Cloud)" both give a short and a long name. */
function namesIn(subcategory: string): { short: string; long: string } {
  const [, outer, inner] = /^([^()]{1,200}?) ?\(([A-Z\d][^()]*)\)$/.exec(subcategory) ?? [];
  if (!outer || !inner) return { short: subcategory, long: subcategory };
  const moreWords = inner.split(' ').length - outer.split(' ').length;
  const innerIsShort = moreWords < 0 || (moreWords === 0 && /[A-Z\d]$/.test(inner));
  return innerIsShort ? { short: inner, long: outer } : { short: outer, long: inner };
}

/** Gives each entry its service, and returns the services' full titles. */
export function assignServices(built: readonly BuiltEntry[]): NonNullable<CatalogInfo['services']> {
  const subcategories = built.flatMap(({ subcategory }) => subcategory ?? []);
  const names = new Map([...new Set(subcategories)].map((title) => [title, namesIn(title)]));

  // Pages of one service may give its short name, its long name or both, in any letter case.
  const shortByLong = new Map<string, string[]>();
  for (const { short, long } of names.values())
    if (short !== long && long.includes(' ')) addTo(shortByLong, long.toLowerCase(), short);
  const keyOf = (title: string): string => {
    const known = new Set(shortByLong.get(title.toLowerCase()));
    return (known.size === 1 ? [...known].join() : (names.get(title)?.short ?? title)).toLowerCase();
  };
  const keys = new Map([...names.keys()].map((title) => [title, keyOf(title)]));
  const titlesByKey = new Map<string | undefined, string[]>();
  for (const title of subcategories) addTo(titlesByKey, keys.get(title), title);

  const services = new Map(
    Array.from(titlesByKey, ([key, titles]) => {
      const title =
        mostCommon(titles.filter((each) => names.get(each)?.short !== each)) ?? mostCommon(titles) ?? '';
      return [key, { name: namesIn(title).short, title: { en: title } }];
    }),
  );
  for (const { entry, subcategory } of built) {
    const service = subcategory === undefined ? undefined : services.get(keys.get(subcategory));
    if (service) entry.service = service.name;
  }

  const typed = built
    .map(({ entry }) => entry)
    .filter(({ kind }) => kind !== 'provider' && kind !== 'function');
  if (services.size > 0) followSiblings(typed);
  else if (typed.length >= MIN_ENTRIES_TO_GROUP) groupByName(typed);
  return [...services.values()]
    .filter(({ name, title }) => name !== title.en)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** `cloud_vpc_route` gives `cloud_vpc_route` and `cloud_vpc`. */
function prefixesOf(name: string): string[] {
  const prefixes: string[] = [];
  for (const word of name.split('_', 8))
    prefixes.push(prefixes.length > 0 ? `${prefixes.at(-1)}_${word}` : word);
  return prefixes.slice(1).reverse();
}

/** An entry with no page takes the service of those that share most of its name, if they agree. */
function followSiblings(entries: readonly Entry[]): void {
  const byPrefix = new Map<string, string[]>();
  for (const { name, service } of entries) {
    if (service) for (const prefix of prefixesOf(name)) addTo(byPrefix, prefix, service);
  }
  const agreed = memoize((prefix) => prevailing(byPrefix.get(prefix) ?? [], SIBLINGS_AGREEING) ?? '');
  for (const entry of entries.filter(({ service }) => !service)) {
    const siblings = prefixesOf(entry.name).find((prefix) => byPrefix.has(prefix));
    const service = agreed(siblings ?? '');
    if (service) entry.service = service;
  }
}

function groupByName(entries: readonly Entry[]): void {
  for (const entry of entries) {
    const word = entry.name.split('_')[1];
    if (word) entry.service = word;
  }
}
