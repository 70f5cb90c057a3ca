import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../scripts/files/problem.ts';
import { loadSources } from '../../../scripts/import/load-sources.ts';
import { isPackage, openPackage } from '../../../scripts/import/package/open-package.ts';
import { stackdex } from '../../support/cli.ts';
import { temporaryFolder } from '../../support/folders.ts';

// These files stand for what users have on disk. A change of the model must not need a change to them.
const format1 = (name) => join(import.meta.dirname, 'fixtures/format-1', name);
const BED = 'catalogs/garden/elements/Garden.Bed.json';
const PLANT = 'catalogs/garden/structures/Garden.Plant.json';

function edited(edits, fixture = 'package') {
  const folder = join(temporaryFolder(), fixture);
  cpSync(format1(fixture), folder, { recursive: true });
  for (const [path, edit] of Object.entries(edits)) {
    writeFileSync(join(folder, path), edit(readFileSync(join(folder, path), 'utf8')));
  }
  return folder;
}
const replacing = (from, to) => (text) => text.replace(from, to);
const readBed = (folder) => openPackage(folder)[0].get('element', 'Garden.Bed');

describe('format 1', () => {
  it('reads the same from a catalog folder and from a package', async () => {
    const { catalogs } = await loadSources([format1('package')]);
    expect(catalogs).toEqual((await loadSources([format1('catalog')])).catalogs);
    expect(catalogs).toMatchObject([
      { entries: { length: 2 }, guides: { length: 1 }, stacks: { length: 1 } },
    ]);
    expect(readBed(format1('package')).fields[0]).toMatchObject({ name: 'width', default: 2 });
  });

  it.each([
    ['package', { 'index.json': () => '{"formatVersion": 2, "everything": "else"}' }],
    ['catalog', { 'catalog.yaml': replacing('formatVersion: 1', 'formatVersion: 2\neverything: else') }],
  ])('is the only format of a %s that is read', (fixture, edits) => {
    const folder = edited(edits, fixture);
    for (const args of [
      ['explain', 'Garden.Bed', '--catalog', folder],
      ['build', folder, '--out', `${folder}-out`],
    ]) {
      const { status, stderr } = stackdex(args);
      expect(status).toBe(2);
      expect(stderr).toContain('has format version 2, and this Stackdex reads version 1.');
      expect(stderr).not.toContain('everything');
    }
  });
});

describe('opening a package', () => {
  it('tells a package from another folder with an index.json', () => {
    expect(isPackage(format1('package'))).toBe(true);
    expect(isPackage(edited({ 'index.json': () => '{' }))).toBe(true);
    expect(isPackage(temporaryFolder({ 'index.json': '{"openapi": "3.0.0"}' }))).toBe(false);
    expect(isPackage(join(format1('package'), 'index.json'))).toBe(false);
  });

  it('reads only the entries that are asked for', () => {
    const folder = edited({});
    rmSync(join(folder, PLANT));
    const [view] = openPackage(folder);
    expect(view.get('element', 'Garden.Bed')).toBe(view.get('element', 'Garden.Bed'));
    expect(view.get('element', '__proto__')).toBeUndefined();
    expect(() => view.get('structure', 'Garden.Plant')).toThrow(/Garden\.Plant\.json: The file is missing/);
  });

  it('reads files that were saved again as UTF-16', () => {
    const asUtf16 = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(readBed(edited({ 'index.json': asUtf16, [BED]: asUtf16 }))).toEqual(readBed(format1('package')));
  });

  it.each([
    ['index.json', (text) => text.slice(0, 50), /index\.json: This is not JSON/],
    ['index.json', () => 'null', /index\.json: formatVersion: It is missing/],
    [
      'index.json',
      replacing('"languages":["en"]', '"languages":"en"'),
      /catalogs\.0\.languages: Expected list/,
    ],
    [
      'index.json',
      replacing('"languages":["en"]', '"languages":[]'),
      /catalogs\.0: It needs a title and a language/,
    ],
    [
      'index.json',
      replacing('"catalog":"garden"', '"catalog":"Garden"'),
      /entries\.0: Its catalog or its kind is unknown/,
    ],
    ['index.json', replacing(BED, PLANT), /holds the element "Garden\.Bed", and it does not/],
    ['index.json', replacing(BED, '../outside.json'), /"\.\.\/outside\.json" leads out of the package/],
    ['index.json', replacing(BED, '/outside.json'), /leads out of the package/],
    ['index.json', replacing(BED, 'a\\u0000b'), /The file is missing/],
    [BED, () => '[]', /Garden\.Bed\.json: Expected object, found list/],
    [BED, replacing('"type":"integer"', '"type":5'), /fields\.0\.type: Expected string, found number/],
    [BED, () => `${'{"name":"a","fields":['.repeat(300)}${']}'.repeat(300)}`, /deeper than the limit of 200/],
  ])('says what is wrong with %s (%#)', (path, edit, message) => {
    const folder = edited({ [path]: edit });
    expect(() => readBed(folder)).toThrow(InputError);
    expect(() => readBed(folder)).toThrow(message);
  });

  it('follows no link out of the package', () => {
    const folder = edited({});
    rmSync(join(folder, BED));
    symlinkSync(join(format1('package'), BED), join(folder, BED));
    expect(() => readBed(folder)).toThrow(/leads out of the package/);
  });
});

describe('importing a package', () => {
  it('reports every problem at once', async () => {
    const folder = edited({
      'index.json': replacing(/"entries":\[(\{.*?\})/, '$&,$1'),
      [PLANT]: replacing('"type":"string"', '"type":"text"'),
      'catalogs/garden/guides.json': () => '[{}]',
    });
    const { message } = await loadSources([folder]).catch((error) => error);
    expect(message).toMatch(/entries\.1: "Garden\.Bed" is listed twice/);
    expect(message).toMatch(/Garden\.Plant\.json: fields\.0\.type: Expected string, integer/);
    expect(message).toMatch(/guides\.json: 0\.name/);
  });
});
