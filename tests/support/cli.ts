import { type SpawnSyncOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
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

/** Runs `stackdex serve` on a free port. `output` grows with all that it prints. */
export async function startServing(args: string[]) {
  const child = spawn(process.execPath, [cliPath, 'serve', ...args, '--port', '0']);
  const exited = once(child, 'exit');
  // A page is served before its build ends, so the process may still be writing when a test is done.
  const stop = async () => {
    child.kill();
    await exited;
  };
  const server = { output: '', address: '', stop };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      server.output += chunk;
    });
  }
  while (!server.output.includes('Serving at')) await once(child.stdout, 'data');
  server.address = /Serving at (\S+)/.exec(server.output)[1];
  return server;
}
