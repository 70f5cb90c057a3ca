import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { withoutCredentials } from '../../scripts/import/fetch-source.ts';
import { loadSources } from '../../scripts/import/load-sources.ts';
import { cliPath } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';
import { catalogFiles, KILN } from './catalog-files.ts';

const idsOf = async (...args: string[]) => (await loadSources(args)).catalogs.map(({ info }) => info.id);

describe('loadSources', () => {
  test('takes a catalog, a folder of them, and ID=SOURCE', async () => {
    const folder = temporaryFolder({ ...catalogFiles('one', 'a'), ...catalogFiles('two', 'b=c') });
    expect(await idsOf(folder)).toEqual(['one', 'two']);
    expect(await idsOf(join(folder, 'a/catalog.yaml'), `one=${join(folder, 'b=c')}`)).toEqual(['one']);
    await expect(idsOf(`x=${folder}`)).rejects.toThrow('several catalogs');
  });

  test('applies an overlay, and reports its stale parts', async () => {
    const overlay = temporaryFolder({
      'catalog.yaml': 'id: demo\noverlay: true\nlanguages: [zh]\n',
      'elements/a.yaml':
        'name: Demo.Kiln\nkind: element\nfields: [{name: heat, description: {zh: 温度}}, {name: cold}]',
    });
    const { catalogs, report } = await loadSources([temporaryFolder(catalogFiles('demo')), overlay]);
    expect(catalogs[0]?.info.languages).toEqual(['en', 'zh']);
    expect(catalogs[0]?.entries[0]?.fields).toEqual([
      { name: 'heat', type: 'integer', description: { en: 'How hot.', zh: '温度' } },
    ]);
    expect(report.disagreements).toMatchObject([{ path: 'Demo.Kiln.cold' }]);
    await expect(idsOf(overlay)).rejects.toThrow('no source before it');
  });

  test('reports every bad source at once', async () => {
    const loading = idsOf('no/such/folder', temporaryFolder(), temporaryFolder({ 'a.md': '# Notes' }));
    await expect(loading).rejects.toThrow(/no such file.*folder is empty.*no reference in a known format/s);
    await expect(loadSources(['.'], { from: 'word' })).rejects.toThrow('Formats: terraform');
  });
});

describe('a git address', () => {
  function repository() {
    const folder = temporaryFolder({ ...catalogFiles('demo'), 'notes.txt': 'Unrelated.' });
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
        cwd: folder,
        stdio: 'pipe',
      });
    const commit = () => git('add', '.') && git('commit', '--message=Step');
    git('init');
    commit();
    git('tag', 'v1');
    return { folder, commit, address: pathToFileURL(folder).href };
  }

  test('is cloned, and reported under its address', async () => {
    const { address } = repository();
    const { catalogs, report, paths } = await loadSources([`git+${address}`]);
    expect(catalogs[0]?.entries).toHaveLength(1);
    expect(report.skipped[0]?.file).toBe(`git+${address}/notes.txt`);
    expect(paths).toEqual([]);
  });

  test('stands for the clone inside a message too', async () => {
    const { folder, commit, address } = repository();
    writeFileSync(join(folder, 'elements/twin.yaml'), KILN);
    commit();
    await expect(idsOf(address)).rejects.toThrow(`also defined in ${address}/elements/Demo.Kiln.yaml`);
  });

  test('can name a tag, and its links are not followed', async () => {
    const { folder, commit, address } = repository();
    const outside = temporaryFolder({ 'a.yaml': KILN.replace('Kiln', 'Outside') });
    symlinkSync(join(outside, 'a.yaml'), join(folder, 'elements/link.yaml'));
    commit();
    expect(await idsOf(`${address}#v1`)).toEqual(['demo']);
    await expect(idsOf(address)).rejects.toThrow('link.yaml');
  });

  test('is never taken for an option or a command', async () => {
    const mark = join(temporaryFolder(), 'mark');
    for (const location of [
      `ext::touch ${mark}`,
      `--upload-pack=touch ${mark}`,
      `${repository().address}#--upload-pack=touch ${mark}`,
    ]) {
      await expect(idsOf(location)).rejects.toThrow(/no such file|could not clone/);
    }
    expect(existsSync(mark)).toBe(false);
  });

  test.each([
    ['import', 'SIGINT'],
    ['import', 'SIGTERM'],
    ['build', 'SIGINT'],
  ] as const)('leaves no clone when %s is ended by %s', async (command, signal) => {
    const temporary = temporaryFolder();
    // Standard input stays open, so the command waits with its clone in place.
    const child = spawn(process.execPath, [cliPath, command, repository().address, '-', '--out', 'out'], {
      cwd: temporaryFolder(),
      env: { ...process.env, TMPDIR: temporary },
      timeout: 60_000,
      killSignal: 'SIGKILL',
    });
    await expect.poll(() => readdirSync(temporary), { timeout: 60_000 }).toHaveLength(2);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test('is shown without its password', () => {
    expect(withoutCredentials('https://me:secret@example.invalid/a.git')).toBe(
      'https://example.invalid/a.git',
    );
  });
});
