import { lstatSync } from 'node:fs';
import type { FileRecord } from './folder-writer.ts';
import type { PreviousOutput } from './previous-output.ts';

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
  { root, own, foreign }: PreviousOutput,
  records: ReadonlyMap<string, FileRecord>,
): string[] | undefined {
  const [before, after] = [[...own.keys()], [...records.keys()]];
  const differing = after.filter((path) => own.get(path)?.hash !== records.get(path)?.hash);
  const added = outermost(
    differing.filter((path) => !own.has(path)),
    before.concat(foreign),
  );
  if (added.some((path) => lstatSync(`${root}/${path}`, { throwIfNoEntry: false }))) return undefined;
  const gone = outermost(
    before.filter((path) => !records.has(path)),
    after.concat(foreign),
  );
  return [...added, ...differing.filter((path) => own.has(path)), ...gone];
}
