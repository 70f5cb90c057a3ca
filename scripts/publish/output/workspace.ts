import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { makeFolder } from '../../files/make-folder.ts';
import { InputError } from '../../files/problem.ts';
import { StagedFolder } from './staged-folder.ts';

const FOLDERS = ['site', 'package'] as const;
const STAGE_PREFIX = 'stage-';

/** A killed build's lock lapses after this long. */
const STALE_LOCK_MS = 5000;
const LOCK_RETRIES = { retries: 3000, factor: 1, minTimeout: 200, maxTimeout: 200 };

export interface Workspace {
  site: StagedFolder;
  package: StagedFolder;
  /** Lasts from one build to the next. */
  cacheFolder: string;
  /** Removed when the build ends. */
  scratchFolder: string;
  /** Puts the staged folders in the place of the previous ones. */
  commit(): void;
}

const workFolder = (out: string): string => join(out, '.stackdex');

export function cacheFolderOf(out: string): string {
  return join(workFolder(out), 'cache');
}

function renameAllOrNone(moves: readonly [from: string, to: string][]): void {
  const done: [string, string][] = [];
  try {
    for (const [from, to] of moves) {
      renameSync(from, to);
      done.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of done) renameSync(to, from);
    throw error;
  }
}

/** Undoes what a killed build left, even one that was killed between two renames. */
function recover(out: string, work: string): void {
  for (const name of FOLDERS) {
    const [current, replaced] = [join(out, name), join(work, `replaced-${name}`)];
    if (existsSync(replaced) && !existsSync(current)) renameSync(replaced, current);
    rmSync(replaced, { recursive: true, force: true });
  }
  for (const name of readdirSync(work)) {
    if (name.startsWith(STAGE_PREFIX)) rmSync(join(work, name), { recursive: true, force: true });
  }
}

function swapIn(out: string, work: string, stage: string): void {
  const replaced = FOLDERS.filter((name) => existsSync(join(out, name)));
  renameAllOrNone([
    ...FOLDERS.flatMap((name): [string, string][] => [
      ...(replaced.includes(name)
        ? [[join(out, name), join(work, `replaced-${name}`)] as [string, string]]
        : []),
      [join(stage, name), join(out, name)],
    ]),
    ...replaced.map((name): [string, string] => [
      join(work, `replaced-${name}`),
      join(stage, `replaced-${name}`),
    ]),
  ]);
}

/** Runs one build at a time in an output folder. Until `commit`, nothing outside `.stackdex` changes. */
export async function inWorkspace<Result>(
  out: string,
  build: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const work = workFolder(out);
  const cacheFolder = cacheFolderOf(out);
  makeFolder(cacheFolder);
  // Before the lock, whose retries would hide that the folder cannot be written.
  rmSync(mkdtempSync(join(work, 'probe-')), { recursive: true });

  let lostLock: Error | undefined;
  const release = await lock(work, {
    lockfilePath: join(work, 'lock'),
    stale: STALE_LOCK_MS,
    retries: LOCK_RETRIES,
    onCompromised: (error) => {
      lostLock = error;
    },
  });
  const scratchFolder = join(work, STAGE_PREFIX + randomUUID());
  try {
    recover(out, work);
    mkdirSync(scratchFolder);
    const [site, jsonPackage] = FOLDERS.map(
      (name) => new StagedFolder(join(scratchFolder, name), join(out, name)),
    ) as [StagedFolder, StagedFolder];
    const commit = (): void => {
      if (lostLock)
        throw new InputError(
          { file: out, message: 'Another build took this folder over.' },
          { cause: lostLock },
        );
      site.seal();
      jsonPackage.seal();
      swapIn(out, work, scratchFolder);
    };
    return await build({ site, package: jsonPackage, cacheFolder, scratchFolder, commit });
  } finally {
    rmSync(scratchFolder, { recursive: true, force: true });
    if (!lostLock) await release();
  }
}
