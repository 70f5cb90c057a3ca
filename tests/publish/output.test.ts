import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogFiles, publishedHashes } from '../support/catalog-files.ts';
import { cliPath, stackdex } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';
import { buildSite } from '../support/site.ts';
import { coldHashes } from './cold-hashes.ts';

const small = () => temporaryFolder(catalogFiles([{ name: 'A.B' }]));
const start = (...args) => spawn(process.execPath, [cliPath, 'build', ...args], { stdio: 'ignore' });

test("the user's own files survive a rebuild, and pages that are gone do not", () => {
  const { out, folder } = buildSite([small()], temporaryFolder());
  mkdirSync(join(folder, '.git/refs'), { recursive: true });
  writeFileSync(join(folder, 'CNAME'), 'example.com');
  rmSync(join(out, '.stackdex'), { recursive: true });
  buildSite([temporaryFolder(catalogFiles([{ name: 'C.D' }]))], out);
  expect(readFileSync(join(folder, 'CNAME'), 'utf8')).toBe('example.com');
  expect(existsSync(join(folder, '.git/refs'))).toBe(true);
  expect(readdirSync(join(folder, 'en/demo/elements'))).toEqual(['C.D.html', 'C.D.md']);
});

test.each(['site/index.html', 'package/package.json', 'site.zip', 'site'])(
  'a %s that the build did not write is never replaced',
  (file) => {
    const out = temporaryFolder({ [file]: 'mine' });
    const { status, stderr } = stackdex(['build', small(), '--zip', '--out', out]);
    expect([status, readFileSync(join(out, file), 'utf8')]).toEqual([2, 'mine']);
    expect(stderr).toContain(join(out, file));
  },
);

test('a page that the user has edited is never replaced', () => {
  const { out, folder } = buildSite([small()], temporaryFolder());
  appendFileSync(join(folder, '404.html'), 'mine');
  const before = publishedHashes(out);
  expect(stackdex(['build', small(), '--out', out]).stderr).toContain('404.html');
  expect(publishedHashes(out)).toEqual(before);
});

test('a failed build leaves the previous output whole', () => {
  const { out } = buildSite([small()], temporaryFolder());
  const before = publishedHashes(out);
  const { status, stderr } = stackdex([
    'build',
    temporaryFolder(catalogFiles([{ name: 'A.B', feilds: [] }])),
    '--out',
    out,
  ]);
  expect(status).toBe(2);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(publishedHashes(out)).toEqual(before);
});

test('an output that cannot be written gets a message, and the next build succeeds', () => {
  const { out } = buildSite([small()], temporaryFolder());
  const before = publishedHashes(out);
  // A file in the folder's place stops root too, which permissions would not.
  rmSync(join(out, '.stackdex'), { recursive: true });
  writeFileSync(join(out, '.stackdex'), '');
  const { status, stderr } = stackdex(['build', small(), '--title', 'New', '--out', out]);
  expect([status, stderr.includes('.stackdex'), /^\s+at /m.test(stderr)]).toEqual([2, true, false]);
  expect(publishedHashes(out)).toEqual(before);
  rmSync(join(out, '.stackdex'));
  expect(publishedHashes(buildSite([small()], out).out)).toEqual(before);
});

test.skipIf(!existsSync('/proc/self')).each(['build', 'import'])(
  '%s refuses a folder that the system will not make',
  (command) => {
    const { status, stderr } = stackdex([command, small(), '--out', '/proc/no/such'], {
      timeout: 60_000,
      killSignal: 'SIGKILL',
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining('/proc/no')]);
  },
);

test('a build killed at any moment leaves a whole site, and the next one succeeds', async () => {
  const { out } = buildSite(['builtin'], temporaryFolder());
  const versions = [publishedHashes(out), coldHashes('builtin', '--title', 'New')];
  const stages = () =>
    readdirSync(join(out, '.stackdex'))
      .filter((name) => name.startsWith('stage-'))
      .join();
  for (const delay of fc.sample(fc.nat(1500), { seed: 3, numRuns: 4 })) {
    const [before, child] = [stages(), start('builtin', '--title', 'New', '--out', out)];
    const closed = once(child, 'close');
    while (child.exitCode === null && [before, ''].includes(stages())) await setTimeout(10);
    await setTimeout(delay);
    child.kill('SIGKILL');
    await closed;
    expect(versions).toContainEqual(publishedHashes(out));
  }
  expect(publishedHashes(buildSite(['builtin', '--title', 'New'], out).out)).toEqual(versions[1]);
  expect(stages()).toBe('');
});

test('two builds at once both succeed, and one of them is the result', async () => {
  const out = temporaryFolder();
  const titles = ['One', 'Two'];
  const statuses = await Promise.all(
    titles.map((title) => once(start('builtin', '--title', title, '--out', out), 'close')),
  );
  expect(statuses.map(([status]) => status)).toEqual([0, 0]);
  expect(titles.map((title) => coldHashes('builtin', '--title', title))).toContainEqual(publishedHashes(out));
});
