import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openSearch } from '../../scripts/publish/search/open-search.ts';
import { fieldTree, flattenNodes } from '../../src/catalog/field-tree.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { fullPath } from '../../src/search/result.ts';
import { catalogOf, demo } from './demo-catalog.ts';

const searchIn = (catalog) => openSearch([viewOf(catalog)]);
const find = searchIn(demo);

test.each([
  ['demo_vpc_subnet.gateway_ip', 'demo_vpc_subnet.gateway_ip'],
  ['demo_vpc_subnet.dns[0].server', 'demo_vpc_subnet.dns.server'],
  ['demo_vpc_subnet.main.gateway_ip', 'demo_vpc_subnet.gateway_ip'],
  ['vpc_subnet', 'demo_vpc_subnet'],
  ['gatewayIp', 'demo_vpc_subnet.gateway_ip'],
  ['GATEWAY_IP', 'demo_vpc_subnet.gateway_ip'],
  ['ｇａｔｅｗａｙ＿ｉｐ', 'demo_vpc_subnet.gateway_ip'],
  ['max_pod_count', 'demo_node_pool.maxPodCount'],
  ['ip subnet gateway', 'demo_vpc_subnet.gateway_ip'],
  ['vpc subnet id', 'demo_vpc_subnet.id'],
  ['vpc subnet vpc id', 'demo_vpc_subnet.vpc_id'],
  ['nodepool', 'demo_node_pool'],
  ['containers subnet', 'demo_node_pool.subnet_id'],
  ['subn gatew', 'demo_vpc_subnet.gateway_ip'],
  ['gatewya_ip', 'demo_vpc_subnet.gateway_ip'],
  ['demo_vpc_subnt.gatway_ip', 'demo_vpc_subnet.gateway_ip'],
  ['安全组', 'demo_secgroup'],
  ['全组', 'demo_secgroup'],
  ['subnet 网关', 'demo_vpc_subnet.gateway_ip'],
  ['网关地址', 'demo_vpc_subnet.gateway_ip'],
  ['firewall', 'demo_secgroup'],
])('%s finds %s first', (query, expected) => {
  expect(fullPath(find(query)[0])).toBe(expected);
});

test('an element comes before a data source, unless the query or a filter says otherwise', () => {
  const kinds = (query, options?) => find(query, { limit: 2, ...options }).map(({ kind }) => kind);
  expect(kinds('demo_vpc_subnet.gateway_ip')).toEqual(['element', 'data-source']);
  expect(kinds('data.demo_vpc_subnet.gateway_ip')).toEqual(['data-source', 'element']);
  expect(kinds('gateway_ip', { kind: 'data-source' })).toEqual(['data-source']);
});

test('filters by service and catalog', () => {
  expect(find('subnet', { service: 'Containers' }).map(fullPath)).toEqual(['demo_node_pool.subnet_id']);
  expect(find('subnet', { catalog: 'other' })).toEqual([]);
});

test('AOS names work with either prefix', () => {
  const entries = [{ kind: 'element', name: 'ECS.CloudServer', fields: [{ name: 'vpcId' }] }];
  for (const prefix of ['', 'HuaweiCloud.', 'Cloud.']) {
    const [first] = searchIn(catalogOf(entries, { dialect: 'aos' }))(`${prefix}ECS.CloudServer.vpcId`);
    expect(first).toMatchObject({ entry: 'ECS.CloudServer', field: 'vpcId' });
  }
});

test('a result names its page and its anchor, also where a name repeats', () => {
  expect(find('demo_vpc.name', { limit: 2, language: 'zh' })).toMatchObject([
    { page: 'zh/demo/elements/demo_vpc.html', anchor: 'name', type: 'string' },
    { anchor: 'output:name', section: 'output' },
  ]);
  expect(find('ListStacks.marker').map(({ anchor }) => anchor)).toEqual([
    'response:marker',
    'response:marker:2',
  ]);
});

test.each(['', '   ', '...', 'zzzqqq', '__proto__', '<script>', 'subnet zzzqqq'])(
  '%j finds nothing',
  (query) => {
    expect(find(query)).toEqual([]);
  },
);

describe('fields that a page has no room for', () => {
  const many = Array.from({ length: 1300 }, (_, place) => ({ name: `f${place}` }));
  const findLarge = searchIn(
    catalogOf([
      {
        kind: 'element',
        name: 'demo_acl',
        fields: [
          { name: 'rule', structure: 'shape-large' },
          { name: 'tag', structure: 'shape-small' },
        ],
      },
      { kind: 'structure', name: 'shape-large', generated: true, fields: [...many, { name: 'deepest' }] },
      { kind: 'structure', name: 'shape-small', generated: true, fields: [{ name: 'colour' }] },
    ]),
  );
  const onStructurePage = { page: 'en/demo/structures/shape-large.html', anchor: 'deepest' };

  test("lead to the structure's page, by name or by full path", () => {
    expect(findLarge('deepest')).toMatchObject([onStructurePage]);
    expect(findLarge('demo_acl.rule.deepest')[0]).toMatchObject({
      entry: 'demo_acl',
      field: 'rule.deepest',
      ...onStructurePage,
    });
  });

  test('while a generated structure is no result by itself', () => {
    expect(findLarge('colour').map(fullPath)).toEqual(['demo_acl.tag.colour']);
    expect(findLarge('shape-small')).toEqual([]);
  });

  test('and a path may go round a cycle', () => {
    const path = `rule.${'not.'.repeat(50)}action`;
    expect(find(`demo_node_pool.${path}`)[0]).toMatchObject({
      field: path,
      page: 'en/demo/structures/Rule.html',
    });
  });
});

test('whatever the names, each full path is found first, with an anchor that its page has', () => {
  const name = fc.oneof(
    fc.stringMatching(/^[a-cA-C_:$-]{1,4}$/),
    fc.constantFrom('__proto__', 'data', 'a b', '名称', 'x[0]'),
  );
  const named = (more) =>
    fc.uniqueArray(fc.record({ name, ...more }), { selector: (item) => item.name, maxLength: 3 });
  const entries = named({ kind: fc.constant('element'), fields: named({ fields: named({}) }) });
  fc.assert(
    fc.property(entries, (drawn) => {
      const view = viewOf(catalogOf(drawn));
      const search = openSearch([view]);
      for (const entry of drawn) {
        for (const { path, anchor } of flattenNodes(fieldTree(view, entry).fields)) {
          expect(search(`${entry.name}.${path}`)[0]).toMatchObject({
            entry: entry.name,
            field: path,
            anchor,
          });
        }
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('for any query, a lower limit gives the start of the same list', () => {
  const word = fc.oneof(
    fc.constantFrom('vpc', 'i', 'gate', 'demo', '.', '_', ' '),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 4 }), fc.integer({ min: 1, max: 3 }), (words, limit) => {
      const query = words.join('');
      expect(find(query, { limit })).toEqual(find(query, { limit: 1000 }).slice(0, limit));
    }),
    { seed: 1, numRuns: 300 },
  );
});
