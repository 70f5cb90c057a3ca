import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { catalogFiles } from '../import/catalog-files.ts';
import { html } from '../import/help-centre/page-forms.ts';
import { kiln, shelf } from '../import/help-centre/pages.ts';
import { stackdex } from '../support/cli.ts';
import { corpusPath, hasShared } from '../support/corpus.ts';
import { temporaryFolder } from '../support/folders.ts';

describe('stackdex import', () => {
  test('writes a catalog, and closes with a report that --strict fails on', () => {
    const cwd = temporaryFolder({ 'pages/kiln.html': html(kiln), 'pages/logo.png': 'x' });
    const { status, stdout } = stackdex(['import', 'pages', '--out', 'out', '--report', 'report.json'], {
      cwd,
    });
    expect(status).toBe(0);
    expect(stdout).toContain(
      'Read 1 file, and skipped 1 unrelated file.\naos: 1 element, 1 structure, 8 fields',
    );
    expect(readFileSync(join(cwd, 'out/elements/ECS.Kiln.yaml'), 'utf8')).toMatch(
      /^name: ECS.Kiln\nkind: element\n/,
    );
    expect(JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8'))).toMatchObject({
      unrelated: [join('pages', 'logo.png')],
      brokenSamples: [{ message: expect.stringContaining('vpcId') }],
    });
    expect(
      stackdex(['import', 'pages', '--out', 'out', '--report', 'report.json', '--strict'], { cwd }).status,
    ).toBe(1);
  });

  test('reads standard input', () => {
    const schema = {
      format_version: '1.0',
      provider_schemas: { 'example.invalid/acme/demo': { resource_schemas: { demo_kiln: { block: {} } } } },
    };
    const cwd = temporaryFolder();
    const fromPipe = (input: string, out: string) =>
      stackdex(['import', '-', '--out', out, '--strict'], { cwd, input });
    expect(fromPipe(JSON.stringify(schema), 'a')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('demo: 1 element'),
    });
    expect(fromPipe(html(shelf), 'b').stdout).toContain('aos: 2 structures');
    expect(fromPipe('', 'c')).toMatchObject({ status: 2, stderr: 'standard input: It is empty.\n' });
  });

  test('never writes its report over another file', () => {
    const cwd = temporaryFolder({ ...catalogFiles('demo', 'source'), 'notes.json': '{}' });
    expect(stackdex(['import', 'source', '--out', 'out', '--report', 'notes.json'], { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, 'notes.json'), 'utf8')).toBe('{}');
  });
});

test('with no source, ./content is used when it holds catalogs, and else the shipped ones', () => {
  const cwd = temporaryFolder(catalogFiles('demo', 'content/demo'));
  expect(stackdex(['explain', 'Demo.Kiln'], { cwd }).status).toBe(0);
  expect(stackdex(['explain', 'VPC.VPC'], { cwd }).status).toBe(1);
  expect(stackdex(['explain', 'VPC.VPC'], { cwd: temporaryFolder({ 'content/post.md': '' }) }).status).toBe(
    0,
  );
});

describe.skipIf(!hasShared)('real help-centre pages', () => {
  test('build into one site, with the shipped catalog that they add to', () => {
    const cwd = temporaryFolder();
    const folders = ['aos-api', 'ecs-api', 'result-lists'].map((name) => corpusPath('help-centre', name));
    const { status, stdout } = stackdex(['build', 'builtin', ...folders], { cwd });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^aos: 100 elements.*^aos-api: 8 operations.*^ecs-api: 4 operations, 13 structures/ms,
    );
  });
});
