import { describe, expect, test } from 'vitest';
import { planBlueprint } from '../../src/check/blueprint/plan.ts';
import { KNOWN_AFTER_DEPLOYMENT } from '../../src/check/plan.ts';
import { checkSamples } from '../../src/check/samples.ts';
import { aos, aosView, entriesOfKind } from './aos-catalog.ts';

const plan = (code, values) => planBlueprint({ path: 'sample.yaml', text: code }, [aosView], values);

const blueprints = [
  ...aos.entries.flatMap(({ name, samples = [] }) => samples.map(({ code }) => [name, code])),
  ...aos.stacks.map(({ name, code }) => [`stack ${name}`, code]),
  ...aos.guides.flatMap(({ name, body }) =>
    [...body.en.matchAll(/^```yaml\n([\s\S]*?)^```/gm)].map(([, code]) => [`guide ${name}`, code]),
  ),
];

describe('the blueprints of the AOS catalog', () => {
  test('each element that is not deprecated has a titled sample that uses it', () => {
    const current = entriesOfKind('element').filter(({ deprecated }) => !deprecated);
    const hasSample = ({ name, samples }) =>
      samples?.some(({ title, code }) => title && code.includes(`type: HuaweiCloud.${name}\n`));
    expect(current).toHaveLength(94);
    expect(current.filter((entry) => !hasSample(entry)).map(({ name }) => name)).toEqual([]);
  });

  test('there are five whole stacks', () => {
    expect(aos.stacks.filter(({ code }) => plan(code).steps.length >= 5)).toHaveLength(5);
  });

  test.each(blueprints)('%s has no finding, and can be planned once it has its secrets', (_name, code) => {
    expect(checkSamples([{ language: 'yaml', code }], [aosView])).toEqual([
      { status: 'valid', findings: [] },
    ]);

    const secrets = plan(code).inputs.filter(({ sensitive }) => sensitive);
    expect(secrets.filter((input) => !input.required)).toEqual([]);
    const { steps, findings } = plan(code, new Map(secrets.map(({ name }) => [name, 'Tr1cky-example'])));
    expect(findings).toEqual([]);
    expect(steps.length).toBeGreaterThan(0);
  });
});

const RESULTS = {
  base64_encode: { 'user-data': btoa('echo hello') },
  concat: { name: 'shop-prod-2' },
  cond_and: { bandwidth: 100 },
  cond_eq: { tier: 'production' },
  cond_if: { cidr: '10.2.0.0/16' },
  cond_not: { 'log-level': 'debug' },
  cond_or: { 'backup-days': 7 },
  get_attribute: { 'vpc-id': KNOWN_AFTER_DEPLOYMENT },
  get_in_map: { cidr: '10.2.0.0/16' },
  get_input: { name: 'shop-vpc', region: KNOWN_AFTER_DEPLOYMENT },
  get_list_length: { 'zone-count': 2 },
  get_reference: { 'vpc-id': KNOWN_AFTER_DEPLOYMENT },
  replace: { command: 'useradd deploy && chown deploy /srv/app' },
  select: { 'standby-zone': 'cn-north-4b' },
  split: { zones: ['cn-north-4a', 'cn-north-4b'] },
};

describe('the built-in functions', () => {
  test('each has an entry', () => {
    expect([...aosView.names('function')].sort()).toEqual(Object.keys(RESULTS));
  });

  test.each(Object.entries(RESULTS))('the sample of %s calls it and shows its result', (name, outputs) => {
    const [{ code }] = aosView.get('function', name).samples;
    expect(code).toContain(`${name}:`);
    expect(plan(code).outputs).toMatchObject(outputs);
  });
});
