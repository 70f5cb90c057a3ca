import { expect, test } from 'vitest';
import { checkBlueprint } from '../../../src/check/blueprint/check.ts';
import { catalogs, check, summarise, VERSION, withBox } from './fixture.ts';

const many = (count, body) => Array.from({ length: count }, (_, index) => `a${index}: ${body}`).join(', ');
const net = (rest = '') => `  net: {type: HuaweiCloud.Demo.Net, properties: {cidr: a}${rest}}`;

test.each([
  ['metadata: {Designer: {y: on}}', ''],
  ['output: {}', 'warning unknown-key'],
  [`description: ${'长'.repeat(1024)}`, ''],
  [`description: ${'a'.repeat(1025)}`, 'error value-length'],
  ['inputs: [a]', 'error blueprint-shape'],
  ['inputs:', ''],
  ['inputs: {a: , b: {type: HuaweiCloud.ECS.Image.Id, label: "", immutable: true}}', ''],
  ['inputs: {Big_Name: {}}', 'warning naming'],
  ['inputs: {a: {}, a: {}}', 'warning duplicate'],
  ['inputs: {a: {type: strng}}', 'warning input-declaration'],
  ['inputs: {a: {type: enum}}', 'warning input-declaration'],
  ['inputs: {a: {advanced: true}}', 'warning input-declaration'],
  ['inputs: {a: {type: integer, default: x}}', 'warning input-declaration'],
  ['inputs: {a: {default: 9, constraints: {in_range: [1, 5]}}}', 'warning input-declaration'],
  ['inputs: {a: {constraints: [{equal: 1}]}}', 'error blueprint-shape'],
  ['inputs: {a: {constraints: {in_range: [1]}}}', 'error blueprint-shape'],
  ['inputs: {a: {constraints: {pattern: a}}}', 'warning unknown-key'],
  [`inputs: {${many(60, '{}')}}`, ''],
  [`inputs: {${many(61, '{}')}}`, 'error item-count'],
  [`mappings: {${many(11, '{a: {b: 1}}')}}`, 'error item-count'],
  ['mappings: {m: {a: 1}}', 'error blueprint-shape'],
  ['mappings: {m: {a: {b: {c: 1}}}}', 'error blueprint-shape'],
  ['conditions: {c: text}', 'error blueprint-shape'],
  ['conditions: {c: {cond_not: d}, d: {cond_not: c}}', 'error dependency-cycle'],
  ['    condition: absent', 'error unknown-reference'],
  ['outputs: {a: {description: x}}', 'error missing-key'],
  ['outputs: {a: {value: 1}, a: {value: 2}}', 'error duplicate'],
  ['policies: {p: {type: HuaweiCloud.Demo.GUARD, targets: box}}', ''],
  ['policies: {p: {type: HuaweiCloud.Demo.Guard, targets: [box, gone]}}', 'error unknown-reference'],
  ['policies: {p: {type: HuaweiCloud.Demo.Guard}}', 'error missing-key'],
  ['policies: {p: {type: HuaweiCloud.Demo.Box, targets: [box]}}', 'error wrong-section'],
  ['  guard: {type: HuaweiCloud.Demo.Guard}', 'warning wrong-section'],
  ['  other: {properties: {}}', 'error missing-key'],
  ['  other: {type: HuaweiCloud.Demo.Nothing}', 'error unknown-type'],
  ['  other: {type: Demo.Box}', 'warning type-prefix'],
  [net(', requirements: [{a.b: {node: box, relationship: HuaweiCloud.Relationships.ContainedIn}}]'), ''],
  [net(', requirements: [{dependency: {node: box}}, {dependency: {node: box}}]'), ''],
  [net(', requirements: [{a: box}]'), 'warning undocumented-form'],
  [net(', requirements: [{a: {node: box, relationship: Near}}]'), 'warning undocumented-form'],
  [net(', requirements: [{a: {node: gone}}]'), 'error unknown-reference'],
  [net(', requirements: [{a: , node: box}]'), 'error missing-key'],
  [net(', requirements: {a: {node: box}}'), 'error blueprint-shape'],
  [net(', requirements: [{a: {node: net}}]'), 'error dependency-cycle'],
])('%s gives "%s"', (rest, expected) => {
  expect(summarise(check(withBox('', rest)))).toBe(expected);
});

test.each([
  ['node_templates: {a: {type: Cloud.Demo.Box}}', 'error missing-key'],
  [VERSION, 'error missing-key'],
  [`${VERSION}node_templates:`, 'warning undocumented-form'],
  [withBox('').replace('1_0', '2_0'), 'error blueprint-version'],
  [withBox('').replace(/huawei/gi, ''), ''],
  [withBox('x: 1').replace(/huawei.*/, 'fusionstage_tosca_version_2_1'), 'warning blueprint-version'],
])('%j gives "%s"', (text, expected) => {
  expect(summarise(check(text))).toBe(expected);
});

test('a cycle is named', () => {
  const text = withBox(
    '',
    `    requirements: [{a: {node: net}}]\n${net(', requirements: [{a: {node: box}}]')}`,
  );
  expect(check(text).findings).toMatchObject([
    { line: 6, message: 'The dependencies form a cycle: box → net → box.' },
  ]);
});

test('with no AOS catalog, nothing counts as checked', () => {
  const result = checkBlueprint({ path: 'a.yaml', text: withBox('x: 1') }, []);
  expect([summarise(result), result.checked, result.unchecked]).toEqual(['warning no-catalog', 0, 1]);
});

test("a crash is not the template's fault", () => {
  const get = (kind, name) => (kind === 'structure' ? JSON.parse('{') : catalogs[0].get(kind, name));
  const result = checkBlueprint({ path: 'a.yaml', text: withBox('root: {}') }, [{ ...catalogs[0], get }]);
  expect(summarise(result)).toBe('warning internal-failure');
});
