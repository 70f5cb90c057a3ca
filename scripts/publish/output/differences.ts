import { lstatSync } from 'node:fs';
import type { FileRecord } from './folder-writer.ts';
import type { Inspection } from './previous-output.ts';

function foldersOf(paths: readonly string[]): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    let end = path.lastIndexOf('/');
    while (end > 0 && folders.size < folders.add(path.slice(0, end)).size)
      end = path.lastIndexOf('/', end - 1);
  }
  return folders;
}

/** Each path, or the highest folder above it that the other side lacks. */
function outermost(paths: readonly string[], otherSide: readonly string[]): string[] {
  const folders = foldersOf(paths.length > 0 ? otherSide : []);
  const tops = paths.map((path) => {
    let end = path.indexOf('/');
    while (end > 0 && folders.has(path.slice(0, end))) end = path.indexOf('/', end + 1);
    return end < 0 ? path : path.slice(0, end);
  });
  return [...new Set(tops)];
}

/**
 * The files and folders to exchange, in an order that keeps links whole: new, changed, gone.
 * Undefined when something is in a new one's way, be it the user's file or a name that differs only in case.
 */
export function differences(
  { root, own, foreign }: Inspection,
  records: ReadonlyMap<string, FileRecord>,
): string[] | undefined {
  const added: string[] = [];
  const changed: string[] = [];
  for (const { path, hash } of records.values()) {
    const before = own.get(path)?.hash;
    if (before !== hash) (before === undefined ? added : changed).push(path);
  }
  const addedTops = outermost(added, [...own.keys(), ...foreign]);
  if (addedTops.some((path) => lstatSync(`${root}/${path}`, { throwIfNoEntry: false }))) return undefined;
  const gone = [...own.keys()].filter((path) => !records.has(path));
  return [...addedTops, ...changed, ...outermost(gone, [...records.keys(), ...foreign])];
}
