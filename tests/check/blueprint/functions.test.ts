import { expect, test } from 'vitest';
import { KNOWN_AFTER_DEPLOYMENT } from '../../../src/check/plan.ts';
import { check, plan, summarise, withBox } from './fixture.ts';

const DECLARATIONS = `    requirements: [{a: {node: net}}, {a: {node: vague}}]
  net: {type: HuaweiCloud.Demo.Net, properties: {cidr: a}}
  vague: {type: HuaweiCloud.Demo.Vague}
  far: {type: HuaweiCloud.Demo.Net, properties: {cidr: a}}
inputs:
  word: {type: string, default: "a,b"}
  count: {default: 20}
  big: {type: boolean, default: true}
mappings:
  zones: {north: {id: n1, size: 99}, south: {id: s1}}
conditions:
  is-small: {cond_not: is-big}
  is-big: {cond_eq: [{get_input: big}, true]}
  both: {cond_and: [is-big, {cond_eq: [{get_input: count}, 20]}]}
  either: {cond_or: [is-small, {cond_not: {get_input: big}}]}
`;

test.each([
  ['text: {get_input: [word]}', ''],
  ['text: {get_input: HuaweiCloud.Region}', ''],
  ['text: {get_input: Cloud.Region}', 'warning type-prefix'],
  ['text: {get_input: HuaweiCloud.Regoin}', 'error unknown-reference'],
  ['text: {get_input: {a: b}}', 'error function-arguments'],
  ['text: {get_input: word, other: 1}', 'warning undocumented-form'],
  ['size: {get_input: count}', 'warning value-range'],
  ['ips: {get_input: word}', 'warning value-type, warning value-type'],
  ['netId: {get_reference: [net]}', ''],
  ['netId: {get_reference: vague}', 'warning reference-type'],
  ['netId: {get_reference: far}', 'warning missing-requirement'],
  ['netId: {get_reference: gone}', 'error unknown-reference'],
  ['ips: {get_attribute: [net, refID, deep]}', ''],
  ['text: {get_attribute: [net, colour]}', 'warning unknown-attribute'],
  ['text: {get_attribute: [net]}', 'error function-arguments'],
  ['text: {get_in_map: [zones, {get_input: word}, id]}', ''],
  ['text: {get_in_map: [zones, {get_input: word}, idd]}', 'warning mapping-key'],
  ['text: {get_in_map: [zone, north, id]}', 'error unknown-reference'],
  ['size: {get_in_map: [zones, north, size]}', 'error value-range'],
  ['text: {concat: [a, {get_attribute: [net, refID]}]}', 'error function-place'],
  ['text: {concat: a}', 'error function-arguments'],
  ['text: {split: [",", {get_input: word}]}', 'error value-type'],
  ['text: {select: [2, [a, b]]}', 'error function-arguments'],
  ['text: {select: [5, {split: [",", {get_input: word}]}]}', ''],
  ['text: {select: [0, []]}', 'error function-arguments'],
  ['size: {get_list_length: abc}', 'error function-arguments'],
  ['text: {base64_encode: [a]}', 'error function-arguments'],
  ['flag: {cond_eq: [1, 1]}', 'error function-place'],
  ['size: {cond_if: [is-big, 5, 50]}', 'error value-range'],
  ['size: {cond_if: [is-huge, 5, 6]}', 'error unknown-reference'],
  ['size: {cond_if: [{cond_eq: [1, 1]}, 5, 6]}', 'warning undocumented-form'],
  ['text: {get_property: [net, cidr]}', 'error unknown-function'],
  ['text: {concta: [a, b]}', 'error unknown-function'],
  ['free: {a: {get_inptu: word}}', 'warning unknown-function'],
  ['free: {spec: [{image: {get_input: gone}}]}', 'error unknown-reference'],
  ['text: !get_input word', 'warning undocumented-form'],
])('%s gives "%s"', (properties, expected) => {
  expect(summarise(check(withBox(properties, DECLARATIONS)))).toBe(expected);
});

test.each([
  ['{cond_or: [is-big]}', 'error function-arguments'],
  ['{cond_eq: [1]}', 'error function-arguments'],
  ['{cond_eq: [{get_attribute: [net, refID]}, 1]}', 'error function-place'],
  ['{cond_equal: [1, 1]}', 'error unknown-function'],
  ['{cond_if: [is-big, true, false]}', ''],
])('the condition %s gives "%s"', (condition, expected) => {
  expect(summarise(check(withBox('', `${DECLARATIONS}  last: ${condition}`)))).toBe(expected);
});

test.each([
  ['{concat: [v, 1.10, true, {get_input: count}]}', 'v1.10true20'],
  ['{concat: [a, {get_attribute: [net, refID]}]}', KNOWN_AFTER_DEPLOYMENT],
  ['{split: [",", {get_input: word}]}', ['a', 'b']],
  ['{select: [1, {split: [",", {get_input: word}]}]}', 'b'],
  ['{get_list_length: [x, z]}', 2],
  ['{base64_encode: 你好}', Buffer.from('你好').toString('base64')],
  ['{replace: ["${a}${b}${a}${split}", {a: "$&", split: {get_input: count}}]}', '$&${b}$&20'],
  ['{get_in_map: [zones, south, id]}', 's1'],
  ['{cond_if: [is-small, 1, 2]}', 2],
  ['{cond_if: [both, 1, 2]}', 1],
  ['{cond_if: [either, {select: [9, {split: [",", {get_input: word}]}]}, 2]}', 2],
  ['[{get_input: big}, 12345678901234567890]', [true, '12345678901234567890']],
])('%s evaluates to %j', (value, expected) => {
  const { outputs, findings } = plan(withBox('', `${DECLARATIONS}outputs: {out: {value: ${value}}}`));
  expect([outputs.out, findings]).toEqual([expected, []]);
});
