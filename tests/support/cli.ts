import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const projectRoot = resolve(import.meta.dirname, '../..');
export const cliPath = resolve(projectRoot, 'lib/cli.js');

/** Runs the compiled command, as a user would. */
export function stackdex(args: string[], options: Omit<SpawnSyncOptions, 'encoding'> = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, NO_COLOR: '1' },
    ...options,
  });
  return { status, stdout, stderr };
}
