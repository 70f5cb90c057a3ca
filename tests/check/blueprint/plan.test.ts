import { describe, expect, test } from 'vitest';
import { KNOWN_AFTER_DEPLOYMENT, MASKED } from '../../../src/check/plan.ts';
import { plan, summarise, withBox } from './fixture.ts';

const STACK = withBox(
  'text: {get_input: version}, size: {get_input: size}, netId: {get_reference: net}',
  `    requirements: [{a: {node: net}}, {a: {node: spare}}]
  spare: {type: HuaweiCloud.Demo.Box, condition: is-prod}
  net: {type: HuaweiCloud.Demo.Net, properties: {cidr: {get_in_map: [nets, {get_input: HuaweiCloud.Region}, cidr]}}}
inputs:
  version: {default: 1.10}
  size: {description: How big}
  env: {type: string, default: test, constraints: {valid_values: [test, prod]}}
mappings: {nets: {north: {cidr: 10.0.0.0/8}}}
conditions: {is-prod: {cond_eq: [{get_input: env}, prod]}}
policies: {guard: {type: HuaweiCloud.Demo.Guard, targets: [spare]}}`,
);

test('steps come in order, with values in the types of their fields', () => {
  expect(plan(STACK, { size: '3', 'HuaweiCloud.Region': 'north' })).toMatchObject({
    steps: [
      { name: 'net', type: 'HuaweiCloud.Demo.Net', properties: { cidr: '10.0.0.0/8' } },
      {
        name: 'box',
        properties: { text: '1.10', size: 3, netId: KNOWN_AFTER_DEPLOYMENT },
        dependsOn: ['net'],
      },
    ],
    skipped: ['spare'],
    findings: [],
  });
});

test('a true condition adds its element, and the policy on it', () => {
  const { steps } = plan(STACK, { size: '3', env: 'prod' });
  expect(steps.map(({ name }) => name)).toEqual(['net', 'spare', 'box', 'guard']);
});

test('with a bad or missing input, the rest is still planned', () => {
  const result = plan(STACK, { env: 'other' });
  expect(summarise(result)).toBe('error missing-input, error invalid-input');
  expect(result.steps).toMatchObject([
    {},
    { condition: 'is-prod' },
    { properties: { size: KNOWN_AFTER_DEPLOYMENT } },
    {},
  ]);
});

test('the inputs are listed for a form', () => {
  expect(plan(STACK).inputs).toMatchObject([
    { name: 'version', required: false },
    { name: 'size', description: 'How big', required: true, sensitive: false },
    { name: 'env', type: 'string', default: 'test', choices: ['test', 'prod'] },
    { name: 'HuaweiCloud.Region', required: false },
  ]);
});

test.each([
  [{ size: '11' }, 'error value-range'],
  [{ size: 'x' }, 'error value-type'],
  [{ size: '1', sise: '1' }, 'error invalid-input'],
  [{ size: '1', 'HuaweiCloud.Region': 'west' }, 'error mapping-key'],
])('%j gives "%s"', (inputs, expected) => {
  expect(summarise(plan(STACK, inputs))).toBe(expected);
});

test.each([
  ['type: integer', '7', '7.5'],
  ['type: float', '7.5', ''],
  ['type: boolean', 'false', '2'],
  ['type: ip', '10.0.0.1', '10.0.0'],
  ['constraints: {equal: 5}', '5', '6'],
  ['constraints: {valid_values: [1.10]}', '1.10', '1.1'],
  ['constraints: {invalid_values: [a]}', 'b', 'a'],
  ['constraints: {in_range: [1, 5]}', '5', '6'],
  ['constraints: {in_range: [1, 5]}', '1', 'x'],
  ['constraints: {greater_than: 5}', '6', '5'],
  ['constraints: {greater_or_equal: 5}', '5', '4'],
  ['constraints: {less_than: 5}', '4', '5'],
  ['constraints: {less_or_equal: 5}', '5', '6'],
  ['constraints: {regex: "^a+$"}', 'aa', 'ab'],
  ['constraints: {min_length: 2}', 'ab', 'a'],
  ['constraints: {max_length: 2}', 'ab', 'abc'],
])('an input with %s takes %j and not %j', (declaration, good, bad) => {
  const text = withBox('', `inputs: {a: {${declaration}}}`);
  expect([summarise(plan(text, { a: good })), summarise(plan(text, { a: bad }))]).toEqual([
    '',
    'error invalid-input',
  ]);
});

describe('a password', () => {
  const flows = [
    '{get_input: key}',
    '{concat: [a, {get_input: key}]}',
    '{base64_encode: {replace: ["${k}", {k: {get_input: key}}]}}',
    '{select: [0, {split: [",", {get_input: key}]}]}',
    '{cond_if: [always, {get_input: key}, a]}',
  ];
  const declarations = [
    ['', 'type: password'],
    ['', 'invisible: true'],
    [', adminKey: {get_input: key}', 'type: string'],
  ];

  test.each(flows.flatMap((flow) => declarations.map((declaration) => [flow, ...declaration])))(
    'is masked in %s %s (%s)',
    (flow, more, declaration) => {
      const text = withBox(
        `size: ${flow}, tier: ${flow}, free: {a: [${flow}]}${more}`,
        `inputs: {key: {${declaration}, default: hunter2}}\nconditions: {always: {cond_eq: [1, 1]}}\noutputs: {a: {value: ${flow}}}`,
      );
      for (const result of [plan(text), plan(text, { key: 'hunter3' })]) {
        expect(result.outputs.a).toBe(MASKED);
        expect(JSON.stringify(result)).not.toMatch(/hunter|aHVudGVy/);
      }
    },
  );

  test.each([
    withBox('adminKey: hunter2'),
    withBox('adminKy: hunter2'),
    withBox('adminKey: &key hunter2, size: *key'),
    withBox('free: {db_password: hunter2}'),
    withBox('adminKey: {get_in_map: [m, a, b]}', 'mappings: {m: {a: {b: hunter2}}}'),
    withBox('adminKey: *hunter2'),
    withBox('', 'inputs: {key: {type: password, default: a, constraints: {equal: hunter2}}}'),
  ])('written in %j is not given away', (text) => {
    expect(JSON.stringify(plan(text))).not.toContain('hunter');
  });
});
