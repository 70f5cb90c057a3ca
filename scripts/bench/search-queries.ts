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
}

/** A resource and a data source may share a name and a field, and then no query here tells them apart. */
export function isRight({ target }: DrawnQuery, result: SearchResult | undefined): boolean {
  return result?.entry === target.entry && result.field === target.field;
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

/** The entry's words without the provider's, then the field's own. */
function wordsOf({ entry, name }: Target): string[] {
  return [...entry.split('_').slice(1), ...name.split('_')].filter(Boolean);
}

export const QUERY_KINDS = ['full path', 'unique name', 'words', 'shuffled words', 'typo'] as const;
export type QueryKind = (typeof QUERY_KINDS)[number];

export function queryDrawer(
  catalog: CatalogView,
): (kind: QueryKind, seed: number, count: number) => DrawnQuery[] {
  const all = targetsOf(catalog);
  const unique = withUniqueNames(all);
  const recipes: Record<QueryKind, [Target[], (target: Target) => fc.Arbitrary<string>]> = {
    'full path': [all, ({ entry, field }) => fc.constant(`${entry}.${field}`)],
    'unique name': [unique, ({ name }) => fc.constant(name)],
    words: [all, (target) => fc.constant(wordsOf(target).join(' '))],
    'shuffled words': [
      all,
      (target) =>
        fc
          .shuffledSubarray(wordsOf(target), { minLength: wordsOf(target).length })
          .map((words) => words.join(' ')),
    ],
    typo: [unique, ({ name }) => withTypo(name)],
  };
  return (kind, seed, count) => {
    const [targets, queryFor] = recipes[kind];
    const drawn = fc
      .nat(targets.length - 1)
      .map((place) => targets[place] as Target)
      .chain((target) => queryFor(target).map((query) => ({ query, target })));
    return fc.sample(drawn, { seed, numRuns: count, unbiased: true });
  };
}
