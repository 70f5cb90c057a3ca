import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadSources } from '../../../scripts/import/load-sources.ts';
import { made } from '../../../scripts/publish/output-file.ts';
import { entryJsonFile, packageFiles } from '../../../scripts/publish/package/package-files.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { fencesOf } from '../../docs/fences.ts';
import { stackdex } from '../../support/cli.ts';
import { corpusPath, hasShared } from '../../support/corpus.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { typeErrors } from '../../support/typescript.ts';

const settings = { name: '@acme/reference', version: '1.2.3' };
const out = join(temporaryFolder(), 'dist');
const project = temporaryFolder({ 'package.json': '{ "private": true }' });
const installed = join(project, 'node_modules', settings.name);

const readInstalled = (path) => readFileSync(join(installed, path), 'utf8');
const installedJson = (path) => JSON.parse(readInstalled(path));
const run = (command, ...args) => execFileSync(command, args, { cwd: project, encoding: 'utf8' });
const validatorOf = (name) =>
  new Ajv({ allowUnionTypes: true }).compile(installedJson(`schema/${name}.schema.json`));

function source(name, code) {
  writeFileSync(join(project, name), code);
  return join(project, name);
}

beforeAll(() => {
  const options = ['--out', out, '--package-name', settings.name, '--package-version', settings.version];
  expect(stackdex(['build', 'builtin', ...options])).toMatchObject({ status: 0 });
  const [{ filename }] = JSON.parse(run('npm', 'pack', join(out, 'package'), '--json'));
  run('npm', 'install', '--offline', '--no-audit', '--no-fund', `./${filename}`);
});

const LOOK_UPS = `Promise.all([
  findEntry('HuaweiCloud.CCE.NodePool').then((entry) => entry?.kind),
  findEntry('CCE.NodePool', { kind: 'structure' }).then((entry) => entry?.kind),
  findField('ECS.CloudServer', 'nics.subnetId').then((field) => field?.references),
  findField('ECS.CloudServer', 'publicIps').then((field) => field?.type),
  findEntry('VPC.VPC', { catalog: 'none' }),
  findField('VPC.VPC', 'constructor'),
]).then((found) => console.log(found.join()));`;
const FOUND = 'element,structure,VPC.Subnet,list(string),,\n';
const AS_MODULE = `import { findEntry, findField } from '${settings.name}';\n${LOOK_UPS}`;

describe('the package, packed and installed', () => {
  it('has what was built, its credit, and nothing to install or run', () => {
    expect(globSync('**', { cwd: installed, dot: true }).sort()).toEqual(
      globSync('**', { cwd: join(out, 'package') }).sort(),
    );
    const manifest = installedJson('package.json');
    expect(manifest).toMatchObject(settings);
    expect(Object.keys(manifest).filter((key) => /dependencies|scripts/i.test(key))).toEqual([]);
    const { credit } = installedJson('index.json').catalogs[0];
    for (const file of ['README.md', 'LICENSE.md']) expect(readInstalled(file)).toContain(credit.en);
  });

  it('works by import, as its README shows', () => {
    expect(run('node', source('use.mjs', AS_MODULE))).toBe(FOUND);
    expect(run('node', source('readme.mjs', fencesOf(readInstalled('README.md'))[0].code))).not.toMatch(
      /^undefined/m,
    );
  });

  it('works by require, and loads only the entries on the way', () => {
    const start = `const { findEntry, findField } = require('${settings.name}');\n`;
    expect(run('node', source('use.cjs', start + LOOK_UPS))).toBe(FOUND);
    const loaded = `findField('ECS.CloudServer', 'nics.subnetId').then(() =>
      console.log(Object.keys(require.cache).flatMap((file) => file.match(/[^/]+\\.json$/) ?? []).join()));`;
    expect(run('node', source('loaded.cjs', start + loaded))).toBe(
      'index.json,ECS.CloudServer.json,ECS.NICS.json\n',
    );
  });

  it('works in a bundler, with each entry in a chunk of its own', async () => {
    const { metafile } = await build({
      entryPoints: [source('app.mjs', AS_MODULE)],
      absWorkingDir: project,
      outdir: 'bundle',
      outExtension: { '.js': '.mjs' },
      bundle: true,
      splitting: true,
      format: 'esm',
      metafile: true,
    });
    expect(run('node', 'bundle/app.mjs')).toBe(FOUND);
    const inMainChunk = Object.keys(metafile.outputs['bundle/app.mjs'].inputs);
    expect(inMainChunk.filter((file) => file.includes('/catalogs/'))).toEqual([]);
  });

  it('is typed for strict TypeScript, in both kinds of module', () => {
    const code = `import { type Entry, type Field, findEntry, findField, index } from '${settings.name}';
      ${LOOK_UPS}
      export const entry: Promise<Entry | undefined> = findEntry(index.entries[0].name);
      export const limit = (field: Field): number | undefined => field.fields?.[0].constraints?.maxLength;
      // @ts-expect-error
      findEntry('VPC.VPC', { kind: 'elephant' });`;
    expect(typeErrors([source('use.mts', code), source('use.cts', code)])).toEqual([]);
  });

  it('passes its own JSON Schemas', () => {
    const [isIndex, isEntry, areGuides, areStacks] = ['index', 'entry', 'guides', 'stacks'].map(validatorOf);
    const index = installedJson('index.json');
    expect(isIndex(index)).toBe(true);
    expect(index.entries.length).toBeGreaterThan(170);
    expect(index.entries.filter(({ file }) => !isEntry(installedJson(file)))).toEqual([]);
    expect(areGuides(installedJson('catalogs/aos/guides.json'))).toBe(true);
    expect(areStacks(installedJson('catalogs/aos/stacks.json'))).toBe(true);
    expect(
      isEntry({ name: 'a', kind: 'element', fields: [{ name: 'b', fields: [{ name: 'c', type: 'text' }] }] }),
    ).toBe(false);
  });

  it("names the site's pages, each of which links to its JSON", () => {
    for (const { file, page } of installedJson('index.json').entries) {
      expect(readFileSync(join(out, 'site', page), 'utf8')).toContain(`href="../../../${encodeURI(file)}"`);
      expect(readFileSync(join(out, 'site', file), 'utf8')).toBe(readInstalled(file));
    }
    expect(existsSync(join(out, 'site/schema/blueprint.schema.json'))).toBe(true);
  });

  it.each([
    ['its sources', () => 'builtin'],
    ['itself', () => installed],
  ])('has the same bytes when it is made again from %s', async (_, from) => {
    const { catalogs } = await loadSources([from()]);
    const entryFiles = catalogs.flatMap((catalog) => {
      const view = viewOf(catalog);
      return catalog.entries.map((entry) => entryJsonFile(view, entry));
    });
    const files = [...packageFiles(catalogs, settings, '').map(made), ...entryFiles];
    expect(
      files.filter(({ path, content }) => String(content) !== readInstalled(path)).map(({ path }) => path),
    ).toEqual([]);
  });

  it.skipIf(!hasShared)('has a schema that the entries of real references pass', async () => {
    const { catalogs } = await loadSources(
      ['huaweicloud', 'helm', 'tosca/oasis-simple-1.3'].map((name) => corpusPath(name)),
    );
    const entries = catalogs.flatMap((catalog) => catalog.entries);
    const isEntry = validatorOf('entry');
    expect(entries.length).toBeGreaterThan(4480);
    expect(
      entries.filter((entry) => !isEntry(JSON.parse(JSON.stringify(entry)))).map(({ name }) => name),
    ).toEqual([]);
  });
});
