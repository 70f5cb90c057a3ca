import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { InputError } from '../../../scripts/files/problem.ts';
import { readCatalogFolder } from '../../../scripts/import/folder/read-folder.ts';
import { writeCatalogs } from '../../../scripts/import/folder/write-folder.ts';
import { sortEntries } from '../../../src/catalog/merge.ts';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { catalogFiles, info, KILN } from '../catalog-files.ts';

const read = (files: Record<string, string>) => readCatalogFolder(temporaryFolder(files)).catalog as Catalog;

function problemsOf(files: Record<string, string>) {
  try {
    read(files);
  } catch (error) {
    return (error as InputError).problems.map(
      ({ file = '', line, path }) => `${basename(file)}:${line} ${path}`,
    );
  }
  return [];
}

describe('reading a catalog folder', () => {
  test('orders guides by number, and joins their languages', () => {
    const { guides } = read({
      ...catalogFiles('demo'),
      'guides/10-later.en.MD': '---  \nimported: true  \n---  \n# Later  \n',
      'guides/2-start.en.md': '\ufeff# Start\r\n\r\nText.\r\n',
      'guides/2-start.zh.md': '# 开始\n\n正文。\n',
    });
    expect(guides).toEqual([
      { name: 'start', title: { en: 'Start', zh: '开始' }, body: { en: 'Text.', zh: '正文。' } },
      { name: 'later', title: { en: 'Later' }, body: { en: '' }, imported: true },
    ]);
  });

  test("keeps the spelling of a string field's values", () => {
    const entry = `${KILN}  - {name: version, type: string, default: 1.10, constraints: {values: [1.10, 8.0]}}`;
    expect(
      read({ 'catalog.yaml': info('demo'), 'elements/a.yaml': entry }).entries[0]?.fields?.[1],
    ).toMatchObject({
      default: '1.10',
      constraints: { values: ['1.10', '8.0'] },
    });
  });

  test('reports all problems at once', () => {
    expect(
      problemsOf({
        'catalog.yaml': info('demo'),
        'elements/a.yaml': `${KILN}  - name: heat\n    structure: Demo.Gone\n    constraints: {pattern: (a}\n`,
        'elements/b.yaml': KILN,
        'elements/c.yaml': 'name: C\nkind: elemnt\n',
        'guides/01-a.en.md': 'No title.',
      }),
    ).toEqual([
      'c.yaml:2 kind',
      '01-a.en.md:1 undefined',
      'a.yaml:7 fields[1].name',
      'a.yaml:9 fields[1].constraints.pattern',
      'b.yaml:1 name',
      'a.yaml:8 fields[1].structure',
    ]);
  });

  test('says only that a format version is unknown', () => {
    const files = { 'catalog.yaml': 'formatVersion: 7\nnew: key', 'elements/a.yaml': 'new: key' };
    expect(problemsOf(files)).toHaveLength(1);
    expect(() => read(files)).toThrow('format version 7, and this Stackdex reads version 1');
  });
});

describe('writing a catalog folder', () => {
  const catalogOf = (...names: string[]): Catalog => ({
    ...read(catalogFiles('demo')),
    entries: names.map((name) => ({ name, kind: 'element' })),
  });

  test('and reading it gives the same catalog, whatever its names and texts', () => {
    const pieces = [
      '../',
      '__proto__',
      '\n',
      ' ',
      '\t',
      '\r',
      '"',
      '#',
      ': ',
      '1.10',
      'no',
      '<<',
      '\u001b',
      '\u2028',
      '窑',
      'a',
      'A',
      '---',
      ',',
    ];
    const text = fc
      .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.uniqueArray(text, { minLength: 1, maxLength: 4 }), text, (names, body) => {
        const catalog: Catalog = {
          ...catalogOf(),
          entries: names.map((name) => ({
            name,
            kind: 'element',
            fields: [
              {
                name,
                type: 'string',
                default: { [`-${name}`]: body, '<<': name },
                description: { en: body },
                constraints: { values: [name, body] },
              },
            ],
          })),
          guides: names.map((name) => ({
            name,
            title: { en: 'Title' },
            body: { en: '---\n# More' },
            imported: true,
          })),
          stacks: names
            .slice(0, 1)
            .map((name) => ({ name, title: { en: name }, language: 'yaml', code: body })),
        };
        const parent = temporaryFolder();
        writeCatalogs([catalog], join(parent, 'out'));
        const again = readCatalogFolder(join(parent, 'out')).catalog;
        expect({ ...again, entries: sortEntries(again.entries) }).toEqual({
          ...catalog,
          entries: sortEntries(catalog.entries),
        });
        expect(readdirSync(parent)).toEqual(['out']);
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  test('changes only files that it wrote and that were not edited', () => {
    const out = temporaryFolder({ 'elements/Mine.yaml': 'mine' });
    const file = (name: string) => join(out, 'elements', `${name}.yaml`);
    writeCatalogs([catalogOf('Edited', 'EditedGone', 'Gone', 'Plain')], out);
    for (const name of ['Edited', 'EditedGone']) appendFileSync(file(name), '# my note\n');

    const next = catalogOf('Edited', 'Mine', 'Plain');
    for (const entry of next.entries) entry.service = 'New';
    const { written, removed, kept } = writeCatalogs([next], out);

    expect([written, removed]).toEqual([1, 1]);
    expect(kept.map((problem) => problem.file)).toEqual(['EditedGone', 'Edited', 'Mine'].map(file));
    expect(readFileSync(file('Mine'), 'utf8')).toBe('mine');
    expect(readFileSync(file('Edited'), 'utf8')).toContain('my note');
    expect(readFileSync(file('Plain'), 'utf8')).toContain('service: New');
    expect(existsSync(file('Gone'))).toBe(false);
  });

  test('takes over the files of an import that was interrupted', () => {
    const out = temporaryFolder();
    writeCatalogs([catalogOf('A', 'B')], out);
    rmSync(join(out, '.stackdex-import.json'));
    writeCatalogs([catalogOf('A', 'B')], out);
    expect(writeCatalogs([catalogOf('A')], out)).toMatchObject({ removed: 1, kept: [] });
  });

  test('refuses a ledger that points outside the folder', () => {
    const out = temporaryFolder({ '.stackdex-import.json': '{"../outside": "hash"}' });
    expect(() => writeCatalogs([catalogOf('A')], out)).toThrow('.stackdex-import.json');
  });
});
