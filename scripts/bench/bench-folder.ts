import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** Holds the peers' installations between runs. */
const root = join(tmpdir(), 'stackdex-bench');

/** A provider's schema.json and docs/. */
export const reference = resolve(process.env.BENCH_REFERENCE ?? '../shared/corpus/huaweicloud');

export function emptyFolder(name: string, files: Record<string, string> = {}): string {
  const folder = join(root, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  // The removal's disk work must not fall into the next measurement.
  execFileSync('sync');
  return folder;
}

/** The folder of programs of these conda-forge packages, installed on first use. */
export function condaPrograms(...packages: string[]): string {
  const prefix = join(root, 'programs', packages.join('+').replace('=', '-'));
  if (!existsSync(join(prefix, 'bin'))) {
    execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages], {
      stdio: 'inherit',
    });
  }
  return join(prefix, 'bin');
}

/** Every contender runs on the same Node. */
export const node = join(condaPrograms('nodejs=24'), 'node');
export const stackdex = [node, resolve('lib/cli.js')];
