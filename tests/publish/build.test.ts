import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { catalogFiles } from '../support/catalog-files.ts';
import { stackdex } from '../support/cli.ts';
import { corpusPath, hasShared } from '../support/corpus.ts';
import { temporaryFolder } from '../support/folders.ts';
import { linkFaults } from '../support/links.ts';
import { buildSite } from '../support/site.ts';

function build(...args) {
  const site = buildSite(args, temporaryFolder());
  const { entries } = JSON.parse(readFileSync(join(site.out, 'package/index.json'), 'utf8'));
  const read = (path) => readFileSync(join(site.folder, path), 'utf8');
  const pageOf = (name, kind = 'element') =>
    read(entries.find((entry) => entry.name === name && entry.kind === kind).page);
  const count = (catalog, kind) =>
    entries.filter((entry) => entry.catalog === catalog && entry.kind === kind).length;
  return { ...site, entries, read, pageOf, count };
}

function expectWhole(site) {
  const { faults, checked } = linkFaults(site.folder);
  expect(faults.slice(0, 10)).toEqual([]);
  expect(checked).toBeGreaterThan(site.entries.length);
  const missing = site.entries.filter(
    ({ page, file }) => !existsSync(join(site.folder, page)) || !existsSync(join(site.out, 'package', file)),
  );
  expect(missing).toEqual([]);
}

test('the shipped site is whole, in both languages', () => {
  const site = build('builtin');
  expectWhole(site);
  expect([
    site.count('aos', 'element'),
    site.count('aos', 'structure'),
    site.count('rfs', 'operation'),
  ]).toEqual([100, 74, 75]);
  expect(globSync('*/**/*.html', { cwd: join(site.folder, 'zh') }).sort()).toEqual(
    globSync('*/**/*.html', { cwd: join(site.folder, 'en') }).sort(),
  );
  const server = site.pageOf('ECS.CloudServer');
  for (const id of ['nics.subnetId', 'output:refID', 'section:samples'])
    expect(server).toContain(`id="${id}"`);
  expect(server).toContain('<a href="VPC.Subnet.html">HuaweiCloud.VPC.Subnet.Id</a>');
  expect(site.pageOf('ECS.NICS', 'structure')).toContain('href="../elements/ECS.CloudServer.html"');
  expect(site.pageOf('concat', 'function')).toContain('Evaluates to');
});

describe.skipIf(!hasShared)('real providers', () => {
  test("Huawei's gives a page for each of its 4,480 types, beside the shipped catalogs", () => {
    const site = build('builtin', corpusPath('huaweicloud'));
    expectWhole(site);
    expect([site.count('huaweicloud', 'element'), site.count('huaweicloud', 'data-source')]).toEqual([
      1956, 2524,
    ]);
    expect(site.pageOf('VPC.Subnet')).toContain(
      'href="../../huaweicloud/elements/huaweicloud_vpc_subnet.html"',
    );
    const files = globSync('**', { cwd: site.folder, absolute: true, dot: true });
    expect(files.length).toBeLessThan(20_000);
    expect(files.filter((file) => file.endsWith('.html') && statSync(file).size > 1_000_000)).toEqual([]);
  });

  test("Helm's has one language, and its nested attributes", () => {
    const site = build(corpusPath('helm'));
    expectWhole(site);
    expect(existsSync(join(site.folder, 'zh'))).toBe(false);
    expect(site.pageOf('helm_release')).toContain('id="set.name"');
  });

  test.each(['tosca', 'help-centre'])('%s builds with no broken link', (folder) => {
    expectWhole(build(...readdirSync(corpusPath(folder)).map((name) => corpusPath(folder, name))));
  });
});

test('hostile names and texts stay text, inside the output folder', () => {
  const attack = '"><script>alert(1)</script><img src=x onerror=alert(1)>';
  const text = { en: `${attack} [a](javascript:alert(1))` };
  const fields = ['__proto__', attack, 'a b', 'section:fields'].map((name) => ({
    name,
    typeName: attack,
    default: attack,
    description: text,
    rule: text,
  }));
  const entries = ['../../../escaped', '__proto__', attack, 'Same', 'same', '\u001b[31m'].map((name) => ({
    name,
    service: name,
    summary: text,
    fields,
    outputs: fields,
    relationships: [{ kind: attack, target: attack }],
    samples: [{ title: text, language: attack, code: attack }],
    notes: [{ title: text, body: text }],
  }));
  const source = temporaryFolder({
    ...catalogFiles(entries, { id: '../up', title: text }),
    'guides/01-a.en.md': `# ${attack}\n\n${text.en}`,
  });
  const site = build(source, '--title', attack);
  expectWhole(site);
  expect(readdirSync(site.out).sort()).toEqual(['.stackdex', 'package', 'site']);
  expect(site.stdout).not.toContain('\u001b');
  for (const page of globSync('**/*.html', { cwd: site.folder })) {
    const outsideAttributes = site.read(page).replace(/="[^"]*"/g, '');
    expect(outsideAttributes).not.toMatch(/<script>alert|<img src=x/);
    expect(site.read(page)).not.toContain('href="javascript:');
  }
});

test('the title, logo, accent and address are settings', () => {
  const source = temporaryFolder(catalogFiles([{ name: 'A.B' }]));
  const logo = join(temporaryFolder({ 'mark.PNG': 'image' }), 'mark.PNG');
  const site = build(
    source,
    '--title',
    'Acme',
    '--logo',
    logo,
    '--accent',
    '#c7000b',
    '--url',
    'https://example.com/docs',
  );
  expect(site.pageOf('A.B')).toContain('<title>A.B · Acme</title>');
  expect(site.pageOf('A.B')).toContain(
    '<link rel="canonical" href="https://example.com/docs/en/demo/elements/A.B.html">',
  );
  expect(site.read('assets/logo.png')).toBe('image');
  expect(site.read('assets/site.css')).toContain('--brand:#c7000b');
  expect(site.read('sitemap.xml')).toContain('<loc>https://example.com/docs/en/demo/elements/A.B.html</loc>');
  expect(site.read('404.html')).toContain('<base href="/docs/">');
  expect(stackdex(['build', source, '--accent', 'red}*{']).status).toBe(2);
});

test('--since lists the changes and marks their fields', () => {
  const version = (fields) => temporaryFolder(catalogFiles([{ name: 'A.B', fields }]));
  const site = build(
    version([{ name: 'size', type: 'integer' }]),
    '--since',
    version([{ name: 'size', type: 'string' }, { name: 'old' }]),
  );
  expectWhole(site);
  expect(site.pageOf('A.B')).toContain('breaking · type: string → integer');
  expect(site.read('en/changes.html')).toContain('href="demo/elements/A.B.html#size"');
  expect(site.read('en/changes.html')).toContain('<code>old</code>');
});

describe('a broken sample', () => {
  const code =
    'tosca_definitions_version: huaweicloud_tosca_version_1_0\nnode_templates:\n  a:\n    type: HuaweiCloud.A.B\n    properties:\n      sise: 1\n';
  const source = (imported) =>
    temporaryFolder(
      catalogFiles([
        { name: 'A.B', fields: [{ name: 'size' }], samples: [{ language: 'yaml', code, imported }] },
      ]),
    );

  test('fails the build of a hand-written catalog', () => {
    const out = temporaryFolder();
    const { status, stdout, stderr } = stackdex(['build', source(false), '--out', out]);
    expect(status).toBe(1);
    expect(stdout + stderr).toMatch(/A\.B.*6.*sise/);
    expect(existsSync(join(out, 'site'))).toBe(false);
  });

  test('is shown at its line when it was imported', () => {
    expect(build(source(true)).pageOf('A.B')).toMatch(
      /verdict broken[\s\S]*sise[^\n]*\n<span class="finding error"/,
    );
  });
});
