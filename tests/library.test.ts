import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { diff, findEntry, findField, InputError, openCatalogs, plan, search, validate } from 'stackdex';
import { describe, expect, it } from 'vitest';
import { projectRoot, stackdex } from './support/cli.ts';
import { temporaryFolder } from './support/folders.ts';
import { typeErrors } from './support/typescript.ts';

const catalogs = await openCatalogs('builtin');
const folder = temporaryFolder({
  'good.yaml': `tosca_definitions_version: huaweicloud_tosca_version_1_0
inputs:
  count: { type: integer }
  secret: { type: password, default: hunter2 }
node_templates:
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties: { cidr: 10.0.0.0/16 }
outputs:
  count: { value: { get_input: count } }
`,
  'bad.yaml':
    'tosca_definitions_version: huaweicloud_tosca_version_1_0\nnode_templates: { a: { type: Nope } }\n',
  'main.tf': 'variable "zones" {\n  type = list(string)\n}\noutput "first" {\n  value = var.zones[0]\n}\n',
  'binary/broken.tf': Buffer.from([0xc3, 0x28]),
});
const printed = (...args) =>
  JSON.parse(stackdex([...args, '--catalog', 'builtin', '--format', 'json']).stdout);

describe('the library', () => {
  it('finds entries and fields', () => {
    expect(findEntry(catalogs, 'HuaweiCloud.CCE.NodePool').kind).toBe('element');
    expect(findEntry(catalogs, 'CCE.NodePool', { kind: 'structure' }).kind).toBe('structure');
    expect(findField(catalogs, 'ECS.CloudServer', 'nics.subnetId').references).toBe('VPC.Subnet');
    expect(findField(catalogs, 'ECS.CloudServer', 'nics.nothing')).toBeUndefined();
  });

  it('searches and validates as the commands do', async () => {
    expect(search(catalogs, 'subnetId')[0]).toEqual(printed('search', 'subnetId').results[0]);
    const bad = join(folder, 'bad.yaml');
    const { findings, files } = await validate(catalogs, bad);
    expect(findings).toMatchObject([{ rule: 'unknown-type', line: 2 }]);
    expect(findings).toEqual(printed('validate', bad).findings);
    expect(files).toEqual([bad]);
  });

  it('plans with typed inputs, and gives away no password', async () => {
    const planned = await plan(catalogs, join(folder, 'good.yaml'), { count: 3, secret: undefined });
    expect(planned).toMatchObject({ steps: [{ name: 'vpc' }], outputs: { count: 3 } });
    expect(JSON.stringify(planned)).not.toContain('hunter2');
    expect((await plan(catalogs, join(folder, 'main.tf'), { zones: ['a', 'b'] })).outputs).toEqual({
      first: 'a',
    });
  });

  it('compares catalogs', async () => {
    const garden = await openCatalogs([join(projectRoot, 'tests/import/package/fixtures/format-1/package')]);
    expect(diff(garden, garden)).toEqual([]);
    expect(diff([], garden)).toMatchObject([
      { entry: 'Garden.Bed', what: 'added' },
      { entry: 'Garden.Plant' },
    ]);
  });

  it('rejects unreadable input with an InputError', async () => {
    await expect(openCatalogs(join(folder, 'missing'))).rejects.toThrow(InputError);
    await expect(validate(catalogs, join(folder, 'binary'))).rejects.toThrow(
      /broken\.tf: The file is not UTF-8/,
    );
  });

  it('has types that need no other package', () => {
    const project = temporaryFolder({
      'node_modules/stackdex/package.json': readFileSync(join(projectRoot, 'package.json')),
      'use.mts': `import { type Change, diff, findField, openCatalogs, plan, search, validate } from 'stackdex';
        const catalogs = await openCatalogs();
        export const changes: Change[] = diff(catalogs, catalogs);
        // @ts-expect-error
        export const limit: string | undefined = findField(catalogs, 'a', 'b')?.constraints?.max;
        // @ts-expect-error
        export const entry: number = search(catalogs, 'a', { limit: 1 })[0].entry;
        // @ts-expect-error
        export const severity: 'fatal' = (await validate(catalogs, 'a', { rfs: true })).findings[0].severity;
        // @ts-expect-error
        export const step: number = (await plan(catalogs, 'a')).steps[0].name;`,
    });
    cpSync(join(projectRoot, 'lib/types'), join(project, 'node_modules/stackdex/lib/types'), {
      recursive: true,
    });
    expect(typeErrors([join(project, 'use.mts')])).toEqual([]);
  });

  it('can be required', () => {
    const code = "console.log(typeof require('stackdex').validate)";
    expect(execFileSync('node', ['-e', code], { cwd: projectRoot, encoding: 'utf8' })).toBe('function\n');
  });

  it('opens a provider of many pages in a program that has Node options of its own', () => {
    const pages = Array.from({ length: 300 }, (_, n) => [
      `docs/resources/t${n}.md`,
      `# acme_t${n}\n## Example Usage`,
    ]);
    const code = `import { openCatalogs } from 'stackdex';
      console.log((await openCatalogs(process.argv[1]))[0].names('element').length);`;
    const args = ['--input-type=module', '-e', code, temporaryFolder(Object.fromEntries(pages))];
    expect(execFileSync('node', args, { cwd: projectRoot, encoding: 'utf8' })).toContain('300');
  });

  it('can never load Astro', async () => {
    const { metafile } = await build({
      entryPoints: [join(projectRoot, 'scripts/library.ts')],
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      write: false,
      metafile: true,
    });
    const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
    expect(imported).toContain('yaml');
    expect(imported.filter((path) => /astro/.test(path))).toEqual([]);
  });
});
