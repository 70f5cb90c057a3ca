import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { makeFolder } from '../../files/make-folder.ts';
import { InputError } from '../../files/problem.ts';
import { exchange, undoExchange } from './exchange.ts';
import { MadeFrom } from './made-from.ts';
import { StagedFolder } from './staged-folder.ts';

const FOLDERS = ['site', 'package'] as const;
const STAGE_PREFIX = 'stage-';

/** A killed build's lock lapses after this long. */
const STALE_LOCK_MS = 5000;
const LOCK_RETRIES = { retries: 3000, factor: 1, minTimeout: 200, maxTimeout: 200 };

export interface Workspace {
  site: StagedFolder;
  package: StagedFolder;
  madeFrom: MadeFrom;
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

function clearStage(out: string, stage: string): void {
  undoExchange(out, stage);
  rmSync(stage, { recursive: true, force: true });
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
    // Those of killed builds.
    for (const name of readdirSync(work))
      if (name.startsWith(STAGE_PREFIX)) clearStage(out, join(work, name));
    mkdirSync(scratchFolder);
    const [site, jsonPackage] = FOLDERS.map(
      (name) => new StagedFolder(join(scratchFolder, name), join(out, name)),
    ) as [StagedFolder, StagedFolder];
    const madeFrom = new MadeFrom(cacheFolder);
    const commit = (): void => {
      if (lostLock)
        throw new InputError(
          { file: out, message: 'Another build took this folder over.' },
          { cause: lostLock },
        );
      const paths = [site, jsonPackage].flatMap((folder) =>
        folder.seal().map((path) => join(basename(folder.root), path)),
      );
      madeFrom.save();
      exchange(out, scratchFolder, paths);
    };
    return await build({ site, package: jsonPackage, madeFrom, cacheFolder, scratchFolder, commit });
  } finally {
    try {
      clearStage(out, scratchFolder);
    } finally {
      if (!lostLock) await release();
    }
  }
}
