import { describe, expect, test } from 'vitest';
import { applyFix, check, summarise, VERSION, withBox } from './fixture.ts';

test.each([
  ['name: web, size: 3, flag: true, tier: small, ips: [10.0.0.1, "::1"], free: {a: [1]}', ''],
  ['name: ""', ''],
  ['name: x', 'error value-length'],
  ['name: 中文中文中文中文中文中文', ''],
  ['text: 80, tier: 4.0', ''],
  ['text:', ''],
  ['text: [a]', 'error value-type'],
  ['size: 11', 'error value-range'],
  ['size: many', 'error value-type'],
  ['size: 1.5', 'error value-type'],
  ['size: "3"', 'warning value-type'],
  ['size: 1_0', 'warning ambiguous-scalar'],
  ['size: no', 'warning ambiguous-scalar, error value-type'],
  ['flag: yes', 'warning ambiguous-scalar'],
  ['flag: 7', 'error value-type'],
  ['tier: smal', 'error allowed-values'],
  ['code: ABC', 'warning value-pattern'],
  ['guess: many', 'warning value-type'],
  ['old: x', 'warning deprecated'],
  ['ips: 10.0.0.1', 'error value-type'],
  ['ips: [10.0.0.256]', 'error value-format'],
  ['ips: [1.1.1.1, 1.1.1.2, 1.1.1.3]', 'error item-count'],
  ['disks: [{size: 1}, {label: a}]', 'error missing-field'],
  ['disks: [{size: 1, sise: 2}]', 'error unknown-field'],
  ['disks: [{size: [1, 2], tags: one}]', ''],
  ['disks: [{size: [1, x]}]', 'error value-type'],
  ['disks: {size: 1}', 'error value-type'],
  ['root: {label: unset}', ''],
  ['root: {size: 1, label: unset}', ''],
  ['root: {size: 1, label: other}', 'error value-length'],
  ['__proto__: 1, constructor: 2', 'error unknown-field, error unknown-field'],
])('%s gives "%s"', (properties, expected) => {
  expect(summarise(check(withBox(properties)))).toBe(expected);
});

test('an unknown property of a partial entry only warns', () => {
  expect(summarise(check(withBox('a: 1').replace('Box', 'Vague')))).toBe('warning unknown-field');
});

test('a finding has its range, near match and reference', () => {
  expect(check(withBox('disks: [{size: 1, lable: a}]')).findings).toMatchObject([
    {
      line: 5,
      column: 36,
      endColumn: 41,
      message: 'Demo.Box.disks has no property "lable". Did you mean "label"?',
      found: 'lable',
      nearMatch: 'label',
      reference: { catalog: 'demo', kind: 'element', entry: 'Demo.Box', field: 'disks.label' },
    },
  ]);
});

describe('a fix clears its finding', () => {
  const net = `${VERSION}node_templates:\n  net:\n    type: HuaweiCloud.Demo.Net`;
  test.each([
    withBox('"sise": 2'),
    withBox('tier: "smal"'),
    withBox('text: 02:00'),
    withBox('root: {}'),
    withBox('root: {label: a}'),
    withBox('text: {get_input: nme}', 'inputs: {name: {}}'),
    withBox('').replace('Box', 'Bx'),
    withBox('').replace('HuaweiCloud', 'HuaweiClod'),
    withBox('').replace('HuaweiCloud', 'Cloud'),
    net,
    `${net} # why\n\n# next\noutputs: {}\n`,
    `${net}\n    properties: # none\n`,
    `${net}\n    properties:\n`.replaceAll('\n', '\r\n'),
    `${net}\n    metadata:\n      note: |\n        text\n\noutputs: {}\n`,
    `${net.replace('Net', 'Box')}\n    properties:\n      disks:\n        - label: a\n        - size: 1\n`,
    `${VERSION}node_templates:\n  net: {type: HuaweiCloud.Demo.Net}`,
  ])('%j', (text) => {
    const { findings } = check(text);
    expect(findings).toHaveLength(1);
    expect(check(applyFix(text, findings[0])).findings).toEqual([]);
  });

  test('in JSON', () => {
    const blueprint = {
      tosca_definitions_version: 'cloud_tosca_version_1_0',
      node_templates: { net: { type: 'Cloud.Demo.Net' } },
    };
    const text = JSON.stringify(blueprint, null, '\t');
    const fixed = applyFix(text, check(text, 'a.json').findings[0]);
    expect(JSON.parse(fixed).node_templates.net.properties).toEqual({ cidr: '' });
  });
});

test('a misspelt required property has one fix', () => {
  const { findings } = check(withBox('root: {szie: 1}'));
  expect(findings.flatMap(({ fix }) => fix?.title ?? [])).toEqual(['Change to "size"']);
});

test('a usual slip in the type of an input is recognised', () => {
  expect(check(withBox('', 'inputs: {a: {type: int}}')).findings[0].nearMatch).toBe('integer');
});
