import { describe, expect, test } from 'vitest';
import { checkHclSamples } from '../../../src/check/hcl/samples.ts';
import { check, demo, kinds, plan } from './support.ts';

const network = (body) => `resource "demo_network" "a" {\n${body}\n}`;

test('a _ block holds arguments of the provider or the module', () => {
  expect(plan(network('_ { name = "a" }')).steps[0].properties).toEqual({ name: 'a' });
  expect(kinds(check(network('name = "a"\n_ { count = 1 }')))).toEqual(['error unknown-field']);
  expect(kinds(check(network('name = "a"\n_ { name = "b" }')))).toEqual(['error duplicate']);
  expect(
    kinds(check({ 'a.tf.json': '{"resource": {"demo_network": {"a": {"_": {"name": "a"}}}}}' })),
  ).toEqual([]);
  expect(kinds(check('module "m" {\nsource = "a/b/c"\n_ { count = "many" }\n}'))).toEqual([]);
});

test('replace_triggered_by needs only its resource to be declared', () => {
  const triggered = (address) =>
    `resource "demo_server" "b" { count = 1 }\n${network(`name = "a"\nlifecycle { replace_triggered_by = [${address}] }`)}`;
  expect(kinds(check(triggered('demo_server.b.id')))).toEqual(['warning invalid-access']);
  expect(kinds(check(triggered('demo_server.c.id')))).toEqual(['error unknown-reference']);
});

describe('a plan does not blame a block that may have no instance', () => {
  const UNSET =
    'variable "size" { default = null }\nvariable "none" { default = [] }\ndata "demo_image" "i" {}\n';
  const MAYBE = 'count = data.demo_image.i.id == "" ? 0 : 1';

  test.each([
    `${UNSET}resource "demo_server" "a" {
      dynamic "disk" {
        for_each = var.size == null ? [] : [1]
        content { size = var.size }
      }
    }`,
    UNSET + network(`${MAYBE}\nname = var.none[0]`),
    {
      'main.tf': `${UNSET}module "m" {\nsource = "./m"\n${MAYBE}\nname = var.size\n}\n`,
      'm/main.tf': `variable "name" {}\n${network('name = var.name')}\n`,
    },
  ])('case %#', (files) => {
    expect(plan(files).findings).toEqual([]);
  });

  test('but does blame one that has', () => {
    expect(kinds(plan(UNSET + network('count = 1\nname = var.none[0]')))).toEqual(['error invalid-access']);
  });
});

test.each([
  ['<<A\nx $${y} ${1} $z{\n  %{ if true }b%{ endif }\nA', 'x ${y} 1 $z{\n  b\n'],
  ['<<A\nx ${\nupper("b")\n}\nA', 'x B\n'],
  ['join("", [<<A\ncat <<B\nA\n, "b"\n])', 'cat <<B\nb'],
  ['(/*\nx = <<A\n*/ "b"\n)', 'b'],
  ['"a\\n\\\\"', 'a\n\\'],
])('the text of %j is read as written', (expression, value) => {
  const { outputs, findings } = plan(`output "o" {\nvalue = ${expression}\n}`);
  expect([findings, outputs.o]).toEqual([[], value]);
});

test('a .tfvars file that cannot be parsed is one fault, not a missing value as well', () => {
  expect(kinds(plan({ 'main.tf': 'variable "a" {}\n', 'terraform.tfvars': 'a = "b\n' }))).toEqual([
    'error syntax',
  ]);
});

test("a key that a variable's object lacks only warns", () => {
  const text = 'variable "a" { type = object({ b = string }) }\nlocals { c = var.a["d"] }';
  expect(kinds(check(text))).toEqual(['warning unknown-attribute']);
});

test('a misspelt required argument has one fix', () => {
  expect(check(network('nmae = "a"')).findings.flatMap(({ fix }) => fix?.title ?? [])).toEqual([
    'Change to "name"',
  ]);
});

test.each([
  ['// a\n{}', 'comments'],
  ['{"locals": {},\n}', 'a comma'],
])('the fault in the JSON %j is named', (text, cause) => {
  expect(check({ 'a.tf.json': text }).findings[0].message).toContain(cause);
});

test.each([
  ['### Configuration omitted for brevity ###', 'excerpt'],
  ['# other configuration ...', 'excerpt'],
  ['# cidr = "10..."', 'broken'],
])('a sample whose block holds only %s is %s', (comment, status) => {
  expect(checkHclSamples([network(comment)], [demo])[0].status).toBe(status);
});
