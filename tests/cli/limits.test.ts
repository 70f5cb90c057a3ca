import { spawnSync } from 'node:child_process';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { cliPath } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';

const MB = 2 ** 20;
const BLUEPRINT = `tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  vpc: {type: HuaweiCloud.VPC.VPC, properties: {cidr: 10.0.0.0/16}}
`;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const local = (value) => `locals {\n  a = ${value}\n}\n`;

/** A run that passes the cap on memory or time ends by a signal, and so has no status. */
function capped(command, name, content) {
  const args = ['--max-old-space-size=400', cliPath, command, name];
  const cwd = temporaryFolder({ [name]: content });
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    encoding: 'utf8',
    timeout: 60_000,
  });
  return { status, output: stdout + stderr };
}

test.each([
  ['a.yaml', 'limit of 4 MB', () => `${BLUEPRINT}#${'a'.repeat(5 * MB)}`],
  ['a.yaml', '1.5 million YAML tokens', () => `${BLUEPRINT}metadata: [${'1,'.repeat(MB)}]`],
  ['a.yaml', '100 levels', () => `${BLUEPRINT}metadata: ${'['.repeat(MB)}`],
  [
    'a.yaml',
    '10 million characters',
    () => `${BLUEPRINT}metadata:\n  - &a0 x\n${lines(40, (n) => `  - &a${n + 1} [*a${n}, *a${n}]`)}`,
  ],
  ['a.tf', 'limit of 4 MB', () => `#${'a'.repeat(5 * MB)}`],
  ['a.tf', '1 million words', () => local(`[${'1,'.repeat(MB)}]`)],
  ['a.tf', '200 levels', () => local('['.repeat(2 * MB))],
  ['a.tf', '200 levels', () => local(`${'('.repeat(1000)}1${')'.repeat(1000)}`)],
  ['a.tf.json', '1 million words', () => `{"locals": {"a": [${'1,'.repeat(MB)}1]}}`],
  ['a.tf.json', '200 levels', () => '['.repeat(MB)],
  ['a.zip', 'limit of 16 MB', () => zipSync({ 'main.tf': new Uint8Array(40 * MB) })],
  [
    'a.zip',
    '10,000 entries',
    () =>
      zipSync(Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [n, strToU8('')])), { level: 0 }),
  ],
])('%s is refused with "%s"', (name, message, content) => {
  const { status, output } = capped('validate', name, content());
  expect(output).toContain(message);
  expect(status).toBe(1);
});

test('a file of over 16 MB is not read', () => {
  expect(capped('validate', 'a.yaml', BLUEPRINT.padEnd(17 * MB))).toEqual({
    status: 2,
    output: expect.stringContaining('limit of 16 MB'),
  });
});

test.each([
  [
    'a long heredoc',
    'a.tf',
    '1. ',
    () => `resource "terraform_data" "a" {}\n${local(`<<E\n${'echo something\n'.repeat(250_000)}E`)}`,
  ],
  [
    'a value that doubles',
    'a.tf',
    'too large or too deep',
    () => `locals {\na0 = "x"\n${lines(60, (n) => `a${n + 1} = [local.a${n}, local.a${n}]`)}\n}\n`,
  ],
])('%s is planned', (_, name, message, content) => {
  expect(capped('plan', name, content())).toEqual({ status: 0, output: expect.stringContaining(message) });
});

test('a pattern that would backtrack for ever is decided', () => {
  const input = `inputs:\n  a: {default: ${'a'.repeat(5000)}b, constraints: {regex: "^(a+)+$"}}\n`;
  expect(capped('plan', 'a.yaml', BLUEPRINT + input)).toEqual({
    status: 1,
    output: expect.stringContaining('text that matches ^(a+)+$'),
  });
});
