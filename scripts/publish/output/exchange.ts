import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Lists the renames before they start, so that they can be undone after a failure or a kill. */
const JOURNAL = 'renames';

/** Puts back whatever an unfinished `exchange` moved. */
export function undoExchange(out: string, stage: string): void {
  const journal = join(stage, JOURNAL);
  if (!existsSync(journal)) return;
  for (const line of readFileSync(journal, 'utf8').split('\n').reverse()) {
    const [from, to] = line.split('\t').map((path) => join(out, path));
    if (from && to && existsSync(to) && !existsSync(from)) renameSync(to, from);
  }
  rmSync(journal);
}

/**
 * Gives each of these files and folders of `out` what `stage` has at the same path. The old ones end in `stage`,
 * so call `undoExchange` before removing it.
 */
export function exchange(out: string, stage: string, paths: readonly string[]): void {
  const staged = (path: string): string => join(relative(out, stage), path);
  const renames = paths
    .flatMap((path, index): [string, string][] => [
      [path, staged(`replaced-${index}`)],
      [staged(path), path],
    ])
    .filter(([from]) => existsSync(join(out, from)));
  const journal = join(stage, JOURNAL);
  writeFileSync(journal, renames.map((pair) => pair.join('\t')).join('\n'));
  for (const [from, to] of renames) renameSync(join(out, from), join(out, to));
  rmSync(journal);
}
