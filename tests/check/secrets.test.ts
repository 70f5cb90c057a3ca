import { describe, expect, test } from 'vitest';
import { formatFindings } from '../../scripts/cli/findings/text.ts';
import { isSecretName } from '../../src/check/secret-names.ts';
import { plan as planBlueprint, withBox } from './blueprint/fixture.ts';
import { check, filesOf, plan } from './hcl/support.ts';

test('a name is judged alike in every style', () => {
  const secret = [
    'dbRootPassword',
    'admin_pass',
    'adminPass',
    'db-secret',
    'API_TOKEN',
    'password2',
    'secretKey',
  ];
  const plain = ['bypass', 'key', 'secretName', 'imagePullSecrets', 'password_length', 'private_ip'];
  expect([...secret, ...plain].filter(isSecretName)).toEqual(secret);
});

test('a blueprint hides what a manifest names as a password, and no more', () => {
  const free = `{env: [{name: DB_PASSWORD, value: hunter2}, {name: USER, value: me}], secret: {secretName: a}, mountToken: true}`;
  expect(planBlueprint(withBox(`free: ${free}`)).steps[0].properties.free).toEqual({
    env: [
      { name: 'DB_PASSWORD', value: '******' },
      { name: 'USER', value: 'me' },
    ],
    secret: { secretName: 'a' },
    mountToken: true,
  });
});

describe('Terraform', () => {
  const variable = (name, value) =>
    `variable "${name}" { default = ${value} }\noutput "o" { value = var.${name} }`;

  test.each([
    variable('adminPassword', '"hunter2"'),
    variable('passwords', '["hunter2"]'),
    variable('db_password', '24681357'),
    variable('db', '{ user = "me", password = "hunter2" }'),
    variable('env', '[{ name = "DB_PASSWORD", value = "hunter2" }]'),
    `${variable('a', '"hunter2"')}\nresource "demo_server" "a" { login = var.a }`,
    `${variable('a', '"hunter2"')}\nmodule "m" {\nsource = "a/b/c"\npassword = var.a\n}`,
    'output "o" { value = jsonencode({ password = "hunter2" }) }',
  ])('a plan hides the password in %s', (text) => {
    const shown = JSON.stringify(plan(text));
    expect(shown).toContain('******');
    expect(shown).not.toMatch(/hunter|2468/);
  });

  test('a switch that is named like a password stays known', () => {
    const text = `${variable('on', 'true')}\nresource "other_db" "a" { manage_password = var.on }`;
    expect(plan(text).outputs).toEqual({ o: true });
  });

  test.each([
    'locals { password = hunter2 }',
    'locals { password = "hunter2 }',
    'locals { password = "a"hunter2" }',
    'locals {\n password = <<EOT\nhunter2${}\nEOT\n}',
    'locals {\n a = {\n passwords = [\n "a"\n "hunter2"\n]\n}\n}',
    'locals { password: "hunter2" }',
    'locals { password = true ? "hunter2" : var.gone }',
    'variable "password" {\n default = "hunter2\n}',
    'resource "demo_server" "a" { logn = "hunter2" }',
    { 'main.tf': 'variable "a" { sensitive = true }', 'terraform.tfvars': 'a = "hunter2\n' },
  ])('a finding hides the password in %j', (files) => {
    const result = check(files);
    const shown = formatFindings({ ...result, files: filesOf(files) }) + JSON.stringify(result.findings);
    expect(shown).toContain('******');
    expect(shown).not.toContain('hunter');
  });
});
