import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { offlineFiles } from '../../../scripts/publish/offline/offline-files.ts';
import { writeZip } from '../../../scripts/publish/offline/write-zip.ts';
import { temporaryFolder } from '../../support/folders.ts';

const file = (path, hash = 'h') => ({ path, size: 1, hash });
const manifestOf = (...files) =>
  JSON.parse(offlineFiles(files).find(({ path }) => path.endsWith('manifest.json')).content);

test("the manifest's version follows the files' content, and not their order", () => {
  const { version } = manifestOf(file('a'), file('b'));
  expect(manifestOf(file('b'), file('a')).version).toBe(version);
  expect(manifestOf(file('a'), file('b', 'changed')).version).not.toBe(version);
});

test('the manifest leaves out files that hosts do not serve', () => {
  expect(manifestOf(file('.nojekyll'), file('_headers'), file('en/_x.html')).files).toEqual([
    ['en/_x.html', 1, 'h'],
  ]);
});

test('a zip holds every file, and the same files give the same bytes', async () => {
  const files = { 'index.html': 'home', 'zh/安全组.html': '安全组'.repeat(1000), empty: '' };
  const [first, second] = [temporaryFolder(files), temporaryFolder(files)];
  utimesSync(join(second, 'index.html'), 1e9, 1e9);
  const out = temporaryFolder();
  await writeZip(first, join(out, 'a.zip'));
  await writeZip(second, join(out, 'b.zip'));
  const zip = readFileSync(join(out, 'a.zip'));
  expect(zip.equals(readFileSync(join(out, 'b.zip')))).toBe(true);
  expect(
    Object.fromEntries(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)])),
  ).toEqual(files);
});
