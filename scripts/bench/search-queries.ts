// Queries drawn at random from a catalog, each with the answers that are right.
import fc from 'fast-check';
import type { CatalogView } from '../../src/catalog/view.ts';
import { indexedPages } from '../../src/search/indexed-pages.ts';
import type { SearchResult } from '../../src/search/result.ts';

export interface Target {
  entry: string;
  field: string;
  name: string;
}

export interface DrawnQuery {
  query: string;
  target: Target;
  isRight(result: SearchResult | undefined): boolean;
}

function targetsOf(catalog: CatalogView): Target[] {
  return indexedPages([catalog])
    .filter(({ entry }) => !entry.generated)
    .flatMap(({ entry, fields }) =>
      fields.map(({ node }) => ({ entry: entry.name, field: node.path, name: node.field.name })),
    );
}

function withUniqueNames(targets: readonly Target[]): Target[] {
  const uses = new Map<string, number>();
  for (const { name } of targets) uses.set(name, (uses.get(name) ?? 0) + 1);
  return targets.filter(({ name }) => uses.get(name) === 1);
}

function withTypo(name: string): fc.Arbitrary<string> {
  return fc
    .tuple(fc.nat(name.length - 1), fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz'), fc.nat(3))
    .map(([at, letter, slip]) => {
      const [here = '', next = ''] = name.slice(at);
      const edits = [next, letter + next, letter + here + next, next + here];
      return name.slice(0, at) + edits[slip] + name.slice(at + 2);
    })
    .filter((query) => query !== name);
}

/** The entry's words without the provider's, then the field's. */
function wordsOf(entry: string, field: string): string[] {
  return [...entry.split('_').slice(1), ...field.split(/[._]/)].filter(Boolean);
}

function shuffled(words: string[]): fc.Arbitrary<string> {
  return fc.shuffledSubarray(words, { minLength: words.length }).map((order) => order.join(' '));
}

const RECIPES = {
  'full path': ({ entry, field }) => fc.constant(`${entry}.${field}`),
  'unique name': ({ name }) => fc.constant(name),
  'unique name with a typo': ({ name }) => withTypo(name),
  'words of entry and path': ({ entry, field }) => fc.constant(wordsOf(entry, field).join(' ')),
  'those words shuffled': ({ entry, field }) => shuffled(wordsOf(entry, field)),
  'words of entry and name': ({ entry, name }) => fc.constant(wordsOf(entry, name).join(' ')),
} satisfies Record<string, (target: Target) => fc.Arbitrary<string>>;

export type QueryKind = keyof typeof RECIPES;
export const QUERY_KINDS = Object.keys(RECIPES) as QueryKind[];

/**
 * What a query does not say is not held against it: the kind, when a resource and a data source share a name,
 * and the parents, when it has only the name of a field that its entry has twice.
 */
function judge(kind: QueryKind, target: Target): DrawnQuery['isRight'] {
  return (result) =>
    result?.entry === target.entry &&
    (kind === 'words of entry and name'
      ? result.field?.split('.').at(-1) === target.name
      : result.field === target.field);
}

export function queryDrawer(
  catalog: CatalogView,
): (kind: QueryKind, seed: number, count: number) => DrawnQuery[] {
  const all = targetsOf(catalog);
  const unique = withUniqueNames(all);
  return (kind, seed, count) => {
    const targets = kind.startsWith('unique') ? unique : all;
    const drawn = fc
      .nat(targets.length - 1)
      .map((place) => targets[place] as Target)
      .chain((target) =>
        RECIPES[kind](target).map((query) => ({ query, target, isRight: judge(kind, target) })),
      );
    return fc.sample(drawn, { seed, numRuns: count, unbiased: true });
  };
}
