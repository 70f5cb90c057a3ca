import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { globSync } from 'tinyglobby';
import { describe, expect, test, vi } from 'vitest';
import { inWorkspace } from '../../scripts/publish/output/workspace.ts';
import { temporaryFolder } from '../support/folders.ts';

/** After `renamesLeft` renames in the output, one fails. In a killed build, nothing more happens on disk. */
const fault = vi.hoisted(() => ({ renamesLeft: Number.POSITIVE_INFINITY, kills: false, isDead: false }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return {
    ...fs,
    rmSync: (...args) => fault.isDead || fs.rmSync(...args),
    renameSync(from, to) {
      if (!from.includes('cache') && (fault.isDead || fault.renamesLeft-- === 0)) {
        fault.isDead = fault.kills;
        throw new Error('Stopped');
      }
      fs.renameSync(from, to);
    },
  };
});

const unchanging = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`same/${n}`, '']));

const publish = (out, files) =>
  inWorkspace(out, async ({ site, package: jsonPackage, commit }) => {
    for (const [path, content] of Object.entries(files)) site.write({ path, content });
    jsonPackage.write({ path: 'index.json', content: Object.keys(files).join() });
    commit();
  });

/** Each file with its text, and each folder. */
function contents(folder) {
  const paths = globSync('**', { cwd: folder, dot: true, onlyFiles: false, ignore: ['.stackdex/**'] });
  return Object.fromEntries(
    paths.map((path) => [path, path.endsWith('/') || readFileSync(join(folder, path), 'utf8')]),
  );
}

function addOwn(out, path) {
  mkdirSync(dirname(join(out, 'site', path)), { recursive: true });
  writeFileSync(join(out, 'site', path), 'mine');
}

describe.each([
  ['a whole folder', {}, false],
  ['single files', unchanging(700), true],
])('exchanging %s', (_, base, keepsFolder) => {
  test("leaves what a first build would, and the user's files", async () => {
    const path = fc.constantFrom('a', 'b', 'x/a', 'x/b', 'x/y/a', 'z/y/a');
    const versions = fc.sample(fc.dictionary(path, fc.constantFrom('1', '2')), { seed: 2, numRuns: 12 });
    const out = temporaryFolder();
    addOwn(out, 'x/CNAME');
    for (const files of versions) {
      const fresh = temporaryFolder();
      await publish(fresh, { ...base, ...files });
      addOwn(fresh, 'x/CNAME');
      await publish(out, { ...base, ...files });
      expect(contents(out)).toEqual(contents(fresh));
    }
    const { ino } = statSync(join(out, 'site'));
    await publish(out, { ...base, a: '3' });
    expect(statSync(join(out, 'site')).ino === ino).toBe(keepsFolder);
  });

  test("never replaces the user's file, nor one that they changed", async () => {
    const out = temporaryFolder();
    await publish(out, { ...base, a: '1' });
    for (const path of ['a', 'b']) addOwn(out, path);
    const before = contents(out);
    for (const path of ['a', 'b'])
      await expect(publish(out, { ...base, [path]: '1' })).rejects.toThrow('would replace this file');
    expect(contents(out)).toEqual(before);
  });

  test.each([false, true])('is undone when any rename fails (killed: %s)', async (kills) => {
    const out = temporaryFolder();
    await publish(out, { ...base, changed: '1', 'gone/a': '1' });
    addOwn(out, 'CNAME');
    const before = contents(out);
    let renames = 0;
    for (; ; renames++) {
      Object.assign(fault, { renamesLeft: renames, kills });
      const failure = await publish(out, { ...base, changed: '2', 'new/a': '1' }).catch((error) => error);
      Object.assign(fault, { renamesLeft: Number.POSITIVE_INFINITY, isDead: false });
      if (!failure) break;
      expect(failure.message).toBe('Stopped');
      if (kills) await inWorkspace(out, async () => undefined);
      expect(contents(out)).toEqual(before);
      expect(readdirSync(join(out, '.stackdex'))).toEqual(['cache']);
    }
    expect(renames).toBeGreaterThanOrEqual(4);
  });
});
