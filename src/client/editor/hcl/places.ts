import type { CatalogView } from '../../../catalog/view.ts';
import type { EntryKind } from '../../../catalog/vocabulary.ts';
import type { Place } from '../../../check/fields/place.ts';
import { placeOfType } from '../../../check/fields/place.ts';
import { descend } from '../suggestions.ts';
import type { Frame } from './brackets.ts';

export type Catalogs = readonly CatalogView[];

export const KINDS = new Map<string | undefined, EntryKind>([
  ['resource', 'element'],
  ['data', 'data-source'],
  ['ephemeral', 'ephemeral'],
  ['provider', 'provider'],
]);

/** Takes a block's header, such as `resource`, a type and a name. */
export function blockPlace(catalogs: Catalogs, [keyword, type = '']: readonly string[]): Place | undefined {
  const kind = KINDS.get(keyword);
  return kind && placeOfType(catalogs, kind, type);
}

function keysOf(frames: readonly Frame[]): string[] {
  return frames.flatMap(({ header: [first, second] }, depth) => {
    if (first === 'content' && frames[depth - 1]?.header[0] === 'dynamic') return [];
    return (first === 'dynamic' ? second : first) ?? [];
  });
}

/** The field that the frames lead to, followed by more keys. */
export function argumentPlace(
  catalogs: Catalogs,
  [top, ...inner]: readonly Frame[],
  ...more: string[]
): ReturnType<typeof descend> {
  const start = top && blockPlace(catalogs, top.header);
  return start && descend(start, [...keysOf(inner), ...more]);
}

const ADDRESS_ROOTS = new Map([
  ['variable', ['var']],
  ['resource', []],
  ['data', ['data']],
  ['ephemeral', ['ephemeral']],
  ['module', ['module']],
]);

/** What an expression can name, each with the header of its block. */
export function addressesIn(file: Frame): Map<string, readonly string[]> {
  const addresses = file.children.flatMap(({ header, keys }) => {
    const [keyword = '', ...labels] = header;
    if (keyword === 'locals') return keys.map((key) => [`local.${key}`, header] as const);
    const root = ADDRESS_ROOTS.get(keyword);
    return root && labels.length > 0 ? [[[...root, ...labels].join('.'), header] as const] : [];
  });
  return new Map(addresses);
}
