import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { stackdex } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';

const BLUEPRINT = `tosca_definitions_version: huaweicloud_tosca_version_1_0
inputs: {cidr: {}, note: {default: a}, key: {type: password, default: hunter2}}
node_templates:
  vpc: {type: HuaweiCloud.VPC.VPC, properties: {cidr: {get_input: cidr}}}
outputs: {note: {value: {get_input: note}}, key: {value: {get_input: key}}}
`;
const cwd = temporaryFolder({
  'one/a.yaml': BLUEPRINT,
  'two/a.yaml': BLUEPRINT,
  'two/b.yaml': BLUEPRINT,
  'pod.yaml': 'a: 1',
});
const plan = (...args) => stackdex(['plan', ...args], { cwd });

test('JSON gives the steps and outputs', () => {
  const { status, stdout } = plan(
    'one',
    '--input',
    'cidr=10.0.0.0/16',
    '--input',
    'note=a=b',
    '--format',
    'json',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    steps: [{ name: 'vpc', type: 'HuaweiCloud.VPC.VPC', properties: { cidr: '10.0.0.0/16' } }],
    outputs: { note: 'a=b', key: '******' },
  });
  expect([status, stdout.includes('hunter')]).toEqual([0, false]);
});

test.each([
  [['one'], 1, 'Give each value as --input NAME=VALUE'],
  [['one', '--input', 'hunter2'], 2, 'not of the form NAME=VALUE'],
  [['two'], 2, 'several templates'],
  [['pod.yaml'], 2, 'not an AOS blueprint'],
])('%j exits with %i', (args, status, message) => {
  const result = plan(...args);
  expect(result.stdout + result.stderr).toContain(message);
  expect(result.stdout + result.stderr).not.toContain('hunter');
  expect(result.status).toBe(status);
});

test.each(['.', 'main.tf', 'a.zip'])('the Terraform module at %s is planned', (path) => {
  const main = 'variable "name" {}\nresource "terraform_data" "a" {\n  input = "x-${var.name}"\n}\n';
  const folder = temporaryFolder({
    'main.tf': main,
    'child/main.tf': '',
    'a.zip': zipSync({ 'main.tf': strToU8(main) }),
  });
  const { stdout } = stackdex(['plan', path, '--input', 'name=b', '--format', 'json'], { cwd: folder });
  expect(JSON.parse(stdout).steps).toMatchObject([
    { name: 'terraform_data.a', properties: { input: 'x-b' } },
  ]);
});
