import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { stackdex } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';

const GOOD = `tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties: {cidr: 10.0.0.0/16}
`;
const BAD = GOOD.replace('16}', '16, nme: a}');
const TOSCA = 'tosca_definitions_version: tosca_simple_yaml_1_3\ntopology_template: {}\n';

const validate = (files, ...args) => stackdex(['validate', ...args], { cwd: temporaryFolder(files) });
const placesIn = ({ stdout }) =>
  JSON.parse(stdout).findings.map(({ file, line, rule }) => `${file}:${line} ${rule}`);

test('a walk finds blueprints, broken ones too, and passes over the rest', () => {
  const result = validate(
    {
      'a/bad.YML': BAD,
      'broken.yaml': `${GOOD}\tx: 1\n`,
      'utf16.yaml': Buffer.from(`\ufeff${BAD}`, 'utf16le'),
      'chart.yaml': '{{- if .Values }}\n: [',
      'latin.yaml': Buffer.from('a: é', 'latin1'),
      'notes.yaml': 'about: node_templates',
      'package.json': '{}',
      '.terraform/bad.yaml': BAD,
      'node_modules/a/bad.yaml': BAD,
    },
    ...['.', 'a', '--format', 'json'],
  );
  expect(placesIn(result)).toEqual([
    'a/bad.YML:5 unknown-field',
    'broken.yaml:6 tab-indent',
    'utf16.yaml:5 unknown-field',
  ]);
  expect([result.status, result.stderr]).toEqual([1, '']);
});

test.each([
  [0, { 'a.yaml': GOOD, 'b.yaml': TOSCA }, ['.'], 'out of scope'],
  [0, { 'a.yaml': BAD }, ['a.yaml', '--ignore', 'naming,unknown-field'], '0 errors'],
  [2, { 'a.yaml': TOSCA }, ['a.yaml'], 'out of scope'],
  [2, { 'a.yaml': 'kind: Pod' }, ['a.yaml'], 'not an AOS blueprint'],
  [2, { 'a.yaml': 'kind: Pod' }, ['.'], 'No blueprint or Terraform file was found'],
  [2, { 'a.md': '# A' }, ['a.md'], 'a.md: This is not a template'],
  [2, {}, ['a.yaml'], 'a.yaml: There is no such file'],
  [
    2,
    { 'a.yaml': Buffer.from(`${GOOD}# é`, 'latin1'), 'b.yaml': GOOD },
    ['.'],
    'a.yaml: The file is not UTF-8',
  ],
  [2, { 'a.yaml': GOOD }, ['.', '--ignore', 'namng'], 'Did you mean "naming"?'],
])('case %# exits with %i', (status, files, args, message) => {
  const result = validate(files, ...args);
  expect(result.stdout + result.stderr).toContain(message);
  expect(result.status).toBe(status);
});

test('SARIF gives the rule, level and region', () => {
  const [run] = JSON.parse(validate({ 'a b.yaml': BAD }, '.', '--format', 'sarif').stdout).runs;
  const region = { startLine: 5, startColumn: 37, endLine: 5, endColumn: 40 };
  expect(run.tool.driver.rules).toMatchObject([{ id: 'unknown-field' }]);
  expect(run.results).toMatchObject([
    {
      ruleId: 'unknown-field',
      level: 'error',
      locations: [{ physicalLocation: { artifactLocation: { uri: 'a%20b.yaml' }, region } }],
    },
  ]);
});

describe('a code frame', () => {
  test('masks passwords, in a file that cannot be parsed too', () => {
    const input = `${GOOD}inputs:\n  key: {type: password, default: hunter2, lable: a}\n`;
    const { stdout } = validate({ 'a.yaml': input, 'b.yaml': input.replace('hunter2', '@hunter2') }, '.');
    expect(stdout).toContain(`default: ******, lable: ******}\n    | ${' '.repeat(41)}^^^^^`);
    expect(stdout).toContain('b.yaml:7');
    expect(stdout).not.toContain('hunter');
  });

  test.each([
    'inputs: {key: {type: password, defualt: hunter2}}',
    'inputs: {key: {type: pasword, default: hunter2}}',
    '  db: {type: HuaweiCloud.RDS.MySQL, propertes: {dbRootPassword: hunter2}}',
  ])('masks the password in %s', (line) => {
    const { stdout } = validate({ 'a.yaml': GOOD + line }, '.');
    expect([stdout.includes('******'), stdout.includes('hunter')]).toEqual([true, false]);
  });

  test('escapes control characters and cuts a long line', () => {
    const { stdout } = validate({ 'a.yaml': BAD.replace('a}', `a} # \u001b[2J${'x'.repeat(5000)}`) }, '.');
    expect(stdout).toContain('\\u001b[2J');
    expect(stdout.length).toBeLessThan(600);
  });
});

describe('Terraform', () => {
  const MODULE = {
    'main.tf': 'module "child" {\n  source = "./child"\n}\noutput "a" {\n  value = var.name\n}\n',
    'variables.tf': 'variable "name" {}\n',
    'child/main.tf': 'output "b" {\n  value = var.gone\n}\n',
    '.terraform/modules/a/main.tf': '{',
  };

  test.each(['.', 'main.tf'])(
    '%s is checked with the rest of its module, and each finding given once',
    (path) => {
      expect(placesIn(validate(MODULE, path, '--format', 'json'))).toEqual([
        'child/main.tf:2 unknown-reference',
      ]);
    },
  );

  test('a .tfvars file that is named is checked and planned with its module, and wins', () => {
    const cwd = temporaryFolder({
      'main.tf': 'variable "size" { type = number }\noutput "size" { value = var.size }\n',
      'terraform.tfvars': 'size = 1\n',
      'prod.tfvars': 'size = 2\n',
      'bad.tfvars': 'size = "big"\n',
      'lone/a.tfvars': 'size = 3\n',
    });
    const run = (...args) => stackdex([...args, '--format', 'json'], { cwd });
    expect(placesIn(run('validate', '.', 'bad.tfvars'))).toEqual(['bad.tfvars:1 value-type']);
    expect(JSON.parse(run('plan', 'prod.tfvars').stdout).outputs).toEqual({ size: 2 });
    expect(run('validate', 'lone/a.tfvars')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no .tf file'),
    });
  });

  test('a module that no catalog covers does not pass', () => {
    const { status, stdout } = validate({ 'main.tf': 'resource "other_thing" "a" {}\n' }, '.');
    expect([status, stdout.includes('[no-catalog]')]).toEqual([2, true]);
  });

  test('a zip of an unusual method says so', () => {
    const zip = Buffer.from(zipSync({ 'main.tf': strToU8('') }));
    zip[zip.indexOf('PK\x01\x02') + 10] = 12;
    expect(validate({ 'a.zip': zip }, 'a.zip').stdout).toContain('another method than Deflate');
  });

  test('a zip, or --rfs, adds the rules of RFS', () => {
    const main = 'terraform {\n  backend "local" {}\n}\n';
    const files = { 'a.zip': zipSync({ 'main.tf': strToU8(main) }), 'a/main.tf': main };
    expect(validate(files, 'a').status).toBe(0);
    expect(validate(files, 'a', '--rfs').stdout).toContain('[rfs-feature]');
    expect(validate(files, 'a.zip').stdout).toMatch(/\[rfs-feature\]\n.*backend "local"/);
  });
});
