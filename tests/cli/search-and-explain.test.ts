import { describe, expect, test } from 'vitest';
import { demo } from '../search/demo-catalog.ts';
import { catalogFiles } from '../support/catalog-files.ts';
import { stackdex } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';

const hostile = { name: 'demo_evil', summary: { en: 'Red \u001b[31m.' }, fields: [{ name: 'bell\u0007' }] };
const folder = temporaryFolder(catalogFiles([...demo.entries, hostile], demo.info));
const run = (...args) => stackdex([...args, '--catalog', folder]);
const json = (...args) => JSON.parse(run(...args, '--format', 'json').stdout);

describe('search', () => {
  test('prints path, type, required, kind and summary', () => {
    expect(run('search', 'subnet', 'gateway', 'ip', '--limit', '1').stdout).toBe(
      'demo_vpc_subnet.gateway_ip  string, required  (element)\n    The address of the router.\n',
    );
  });

  test('prints JSON, with no field for a whole entry', () => {
    const [first] = json('search', '安全组').results;
    expect(first).toMatchObject({ catalog: 'demo', kind: 'element', entry: 'demo_secgroup' });
    expect(first).not.toHaveProperty('field');
  });

  test('uses the shipped catalogs by default', () => {
    const { stdout } = stackdex(['search', '安全组', '--lang', 'zh'], { cwd: temporaryFolder() });
    expect(stdout).toMatch(/^VPC\.SecurityGroup .*\n.*安全组/);
  });

  test('exits with 1 and a near match when nothing is found', () => {
    const { status, stdout, stderr } = run('search', 'gtwy_ip', '--format', 'json');
    expect([status, JSON.parse(stdout)]).toEqual([1, { results: [] }]);
    expect(run('search', 'gatevai_ip').stderr).toContain('Did you mean gateway_ip?');
    expect(stderr).toContain('Nothing matches "gtwy_ip".');
  });

  test.each([[[' ']], [['a', '--limit', '0']], [['a', '--service', 'Netwrk']]])(
    'exits with 2 for %j',
    (args) => {
      expect(run('search', ...args).status).toBe(2);
    },
  );
});

describe('explain', () => {
  test('prints a field with those inside it, in Chinese too', () => {
    expect(run('explain', 'demo_vpc_subnet.dns').stdout).toContain(
      'FIELD: dns  <list(object)>\n\nFIELDS:\n  server  <string>\n    A resolver that answers lookups.\n',
    );
    expect(run('explain', 'demo_vpc_subnet.dns', '--lang', 'zh').stdout).toContain(
      '字段:\n  server  <string>\n    负责域名解析',
    );
  });

  test.each([
    ['demo_node_pool.rule.not.not.action', 'FIELD: rule.not.not.action'],
    ['demo_vpc.id', 'OUTPUT: id'],
    ['demo_vpc.output:name', 'OUTPUT: name'],
    ['ListStacks.marker', 'RESPONSE: marker'],
    ['data.demo_vpc_subnet.filter', 'data-source'],
    ['demo_vpc_subnet', 'element (--kind data-source has this name too)'],
  ])('follows %s', (name, expected) => {
    expect(run('explain', name).stdout).toContain(expected);
  });

  test('--recursive stops at a cycle', () => {
    expect(run('explain', 'demo_node_pool', '--recursive').stdout).toContain(
      '  rule  <Rule>\n    action  <string>\n    not  <Rule> …\n',
    );
  });

  test('prints JSON as the catalog has it', () => {
    expect(json('explain', 'demo_vpc_subnet', '--kind', 'data-source')).toEqual(demo.entries[4]);
    expect(json('explain', 'demo_vpc_subnet.vpc_id')).toEqual({ name: 'vpc_id', type: 'string' });
  });

  test.each([
    ['demo_vpc_subnt.dns', 'demo_vpc_subnet.dns'],
    ['demo_vpc_subnet.dns.sever', 'demo_vpc_subnet.dns.server'],
    ['demo_vpc_subnet.server', 'demo_vpc_subnet.dns.server'],
    ['demo_vpc_subnet.filter', 'demo_vpc_subnet.filter --kind data-source'],
    ['maxPodCount', 'demo_node_pool.maxPodCount'],
  ])('for %s, exits with 1 and offers %s', (name, suggestion) => {
    const { status, stderr } = run('explain', name);
    expect(status).toBe(1);
    expect(stderr).toContain(`Did you mean:\n  ${suggestion}`);
  });
});

test.each(['search', 'explain'])('%s shows control characters as text', (command) => {
  const { stdout } = run(command, 'demo_evil');
  expect(stdout).toContain('Red \\u001b[31m.');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});
