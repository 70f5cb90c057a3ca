import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { afterAll, describe, expect, it } from 'vitest';
import { packageImporter } from '../../../../scripts/import/package/importer.ts';
import { projectRoot } from '../../../support/cli.ts';
import { startLanguageServer } from './language-server.ts';

const builtin = join(projectRoot, 'lib/builtin');
const schemaLine = (name) => `# yaml-language-server: $schema=schema/${name}.schema.json\n`;
const start = `${schemaLine('blueprint')}tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  it:
`;
const element = (type, ...lines) =>
  `${start}    type: ${type}\n    properties:\n${lines.map((line) => `      ${line}\n`).join('')}`;
const subnet = (...lines) => element('HuaweiCloud.VPC.Subnet', ...lines);

const server = await startLanguageServer(builtin);
afterAll(() => server.stop());

describe('a blueprint in yaml-language-server', () => {
  it("completes an element's properties, and no other's", async () => {
    const offered = await server.completions(subnet('‸'));
    expect([...offered.keys()]).toEqual(expect.arrayContaining(['vpcId', 'cidr', 'gateway', 'dnsList']));
    expect(offered.get('gateway')).toBe('gateway: ');
    expect(offered.get('dnsList')).toMatch(/^dnsList:\n +- /);
    expect(offered.has('imageId')).toBe(false);
  });

  it.each([
    ['types', `${start}    type: ‸\n`, ['HuaweiCloud.VPC.Subnet', 'Cloud.VPC.Subnet']],
    ['functions', subnet('vpcId:', '  ‸'), ['get_input', 'get_reference']],
    ['a structure in a list', element('Cloud.ECS.CloudServer', 'nics:', '  - ‸'), ['subnetId']],
    ['values', element('Cloud.ECS.CloudServer', 'rootVolume:', '  volumeType: ‸'), ['SSD', 'SAS']],
  ])('completes %s', async (_, text, labels) => {
    expect([...(await server.completions(text)).keys()]).toEqual(expect.arrayContaining(labels));
  });

  it('describes types, properties and functions', async () => {
    expect(await server.hover(element('HuaweiCloud.VPC.Sub‸net', 'vpcId: a'))).toMatch(/subnet/);
    expect(await server.hover(subnet('gate‸way: 10.0.0.1'))).toMatch(/192\.168\.1\.1.*an IP address/s);
    expect(await server.hover(subnet('vpcId: { get_in‸put: vpc }'))).toMatch(/input/);
  });

  it('describes a property whatever its value is', async () => {
    const texts = ['vpcId', 'dnsList', 'dhcpEnable', 'cidr', 'primaryDns'].flatMap((name) =>
      ['', 'a', '1', 'true', '[a]', '{ get_input: a }'].map((value) => subnet(`‸${name}: ${value}`)),
    );
    for (const hover of await Promise.all(texts.map(server.hover))) expect(hover).toMatch(/^\*\w.*\*$/m);
  });

  it.each([
    [subnet('vpcId: a', 'gateway: nowhere'), 'gateway: nowhere → Expected an IP address.'],
    [subnet('vpcId: a', 'dnsList: 5'), 'dnsList: 5 → Incorrect type. Expected "array".'],
    [subnet('vpcId: { get_inptu: a }'), 'vpcId: { get_inptu: a } → Incorrect type. Expected "string".'],
    [subnet('name: a'), 'properties: → Missing property "vpcId".'],
    [element('HuaweiCloud.VPC.VPC', 'nmae: a'), 'nmae: a → Property nmae is not allowed.'],
    [element('HuaweiCloud.VPC.Subnt'), 'type: HuaweiCloud.VPC.Subnt → There is no such element type.'],
  ])('flags fault %#', async (text, complaint) => {
    expect(await server.complaints(text)).toEqual([complaint]);
  });

  it('accepts functions, merge keys, advisory limits and the unknown properties of a partial entry', async () => {
    const text = subnet(
      '<<: { vpcId: { get_reference: vpc } }',
      'dnsList: [{ get_input: dns }, 8.8.8.8]',
      'gateway: { select: [0, { split: [",", { get_input: addresses }] }] }',
      'name: has spaces',
      'unheardOf: 1',
    );
    expect(await server.complaints(text)).toEqual([]);
  });

  it('reports nothing on any shipped sample', async () => {
    const { catalogs } = await packageImporter.read([{ path: builtin, name: 'builtin', files: [] }]);
    const { entries, stacks } = catalogs.find(({ info }) => info.id === 'aos');
    const samples = [...entries.flatMap((entry) => entry.samples ?? []), ...stacks];
    expect(samples.length).toBeGreaterThan(3);
    const complaints = await Promise.all(
      samples.map(({ code }) => server.complaints(schemaLine('blueprint') + code)),
    );
    expect(complaints.flat()).toEqual([]);
  });
});

describe('a catalog file in yaml-language-server', () => {
  it.each([
    ['catalog-file', '*/catalog.yaml'],
    ['entry-file', 'aos/{elements,structures,functions}/*.yaml'],
    ['stack-file', '*/stacks/*.yaml'],
  ])('passes %s if it is shipped', async (schema, pattern) => {
    const files = globSync(pattern, { cwd: join(projectRoot, 'content'), absolute: true });
    expect(files.length).toBeGreaterThan(0);
    const texts = files.map((file) => schemaLine(schema) + readFileSync(file, 'utf8'));
    expect((await Promise.all(texts.map(server.complaints))).flat()).toEqual([]);
  });

  it('is completed and checked', async () => {
    const entry = `${schemaLine('entry-file')}name: a\nkind: element\n`;
    expect((await server.completions(`${entry}‸`)).get('summary')).toMatch(/^summary:/);
    expect(await server.complaints(`${entry}fields:\n  - name: 80\n    requierd: true\n`)).toEqual([
      'requierd: true → Property requierd is not allowed.',
    ]);
  });

  it('needs only an id if it is an overlay', async () => {
    const catalog = `${schemaLine('catalog-file')}id: aos\n`;
    expect(await server.complaints(`${catalog}overlay: true\n`)).toEqual([]);
    expect(await server.complaints(catalog)).toContainEqual(
      expect.stringContaining('Missing property "title"'),
    );
  });
});
