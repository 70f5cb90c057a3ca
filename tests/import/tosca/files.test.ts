import { describe, expect, test } from 'vitest';
import { toscaImporter } from '../../../scripts/import/tosca/importer.ts';
import { corpusPath, hasShared } from '../../support/corpus.ts';
import { importFiles, importPaths, names } from '../definitions/imported.ts';

const HEAD = 'tosca_definitions_version: tosca_simple_yaml_1_2\n';
const server = (property) => `${HEAD}node_types:\n  Server: {properties: {${property}: {type: string}}}\n`;
const read = (files, ...parts) => importFiles(toscaImporter, files, ...parts);

test.each([
  ['[lib/base.yml]', 'Server'],
  ['[base: lib/base.yml]', 'Server'],
  ['[/lib/base.yml]', 'Server'],
  ['[{file: lib/base.yml, namespace_prefix: base}]', 'base:Server'],
  ['[base: {file: lib/base.yml, namespace_prefix: base}]', 'base.Server'],
])('follows the imports %s', async (imports, parent) => {
  const files = {
    'main.yaml': `${HEAD}imports: ${imports}\nnode_types:\n  Web: {derived_from: '${parent}'}`,
    'lib/base.yml': `${server('cpus')}imports: [../main.yaml]`,
  };
  const { entry, skipped } = await read(files, 'main.yaml');
  expect([names(entry('Web').fields), skipped]).toEqual([['cpus'], []]);
});

test.each([
  ['https://types.example/base.yaml', 'remote files are never fetched'],
  ['{file: base.yaml, repository: central}', 'repositories are never contacted'],
  ['../base.yaml', "it lies outside the source's folder"],
])('does not import %s', async (address, reason) => {
  const files = {
    'base.yaml': server('a'),
    'own/main.yaml': `${HEAD}imports: [${address}]\nnode_types: {Web: {derived_from: Server}}`,
  };
  const { entries, skipped } = await read(files, 'own');
  expect(entries).toMatchObject([{ name: 'Web', coverage: { fields: 'partial' } }]);
  expect(skipped[0]).toContain(reason);
});

test('two types of one name are both kept, and each file gets the one that it imports', async () => {
  const { entries, entry, report } = await read({
    'a.yaml': server('cpus'),
    'b.yaml': server('disks'),
    'c.yaml': `${server('cpus')}`,
    'main.yaml': `${HEAD}imports: [b.yaml]\nnode_types: {Web: {derived_from: Server}}`,
  });
  expect(names(entries)).toEqual(['Server', 'Server (b.yaml)', 'Web']);
  expect(names(entry('Web').fields)).toEqual(['disks']);
  expect(report.disagreements).toHaveLength(1);
});

test('service templates and TOSCA 2 are skipped beside a library', async () => {
  const { entries, skipped, info } = await read({
    'a.yaml': `${server('cpus')}metadata: {template_version: 1.10}`,
    'b.yaml': `${HEAD}topology_template: {}`,
    'c.yaml': 'tosca_definitions_version: tosca_2_0\nnode_types: {New: {}}',
  });
  expect([names(entries), info.version]).toEqual([['Server'], '1.10']);
  expect(skipped).toEqual([
    expect.stringContaining('out of scope'),
    expect.stringContaining('Only TOSCA 1.x'),
  ]);
});

describe.skipIf(!hasShared)('real libraries', () => {
  const [oasis, indigo] = ['oasis-simple-1.3', 'indigo'].map((name) => corpusPath('tosca', name));
  const partial = (entries) => entries.filter(({ kind, coverage }) => kind === 'element' && coverage);

  test('the normative types', async () => {
    const { view, entries, entry, field, info, skipped } = await importPaths(toscaImporter, oasis);
    expect([view.names('element').length, view.names('structure').length]).toEqual([16, 50]);
    expect([partial(entries), skipped, info.version]).toEqual([[], [], '1.3.0']);
    expect(field('tosca.nodes.Storage.BlockStorage', 'size')).toMatchObject({
      typeName: 'scalar-unit.size',
      default: '1 MB',
    });
    expect(field('tosca.nodes.DBMS', 'admin_credential.token').required).toBe(true);
    expect(field('tosca.capabilities.Endpoint', 'port').constraints).toEqual({ min: 1, max: 65535 });
    expect(names(entry('tosca.nodes.Compute').outputs)).toEqual(
      expect.arrayContaining(['tosca_id', 'private_address']),
    );
    expect(entry('tosca.nodes.WebServer').relationships).toContainEqual(
      expect.objectContaining({ kind: 'HostedOn', name: 'host', target: 'tosca.nodes.Compute' }),
    );
  });

  test('indigo alone lacks its parents', async () => {
    const { view, entries, entry, field } = await importPaths(toscaImporter, indigo);
    expect([view.names('element').length, partial(entries).length]).toEqual([72, 72]);
    expect(entry('tosca.nodes.indigo.Compute').coverage.note.en).toContain('`tosca.nodes.Compute`');
    expect(field('tosca.capabilities.indigo.LRMS.Slurm', 'type').constraints).toEqual({ values: ['slurm'] });
  });

  test.each([
    ['one folder', [corpusPath('tosca')], 88],
    ['two sources', [indigo, oasis], 72],
  ])('with the normative types as %s, its parents resolve', async (_, paths, elements) => {
    const { view, entries, field } = await importPaths(toscaImporter, ...paths);
    expect(view.names('element')).toHaveLength(elements);
    expect(field('tosca.nodes.indigo.LRMS.FrontEnd.Slurm', 'admin_credential.token').type).toBe('string');
    // Only the Docker types remain, as their parent is not normative.
    const docker = expect.stringContaining('`tosca.nodes.Container.Application.Docker`');
    expect(partial(entries).map(({ coverage }) => coverage.note.en)).toEqual([docker, docker, docker]);
  });
});
