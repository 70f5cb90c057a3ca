import { describe, expect, it } from 'vitest';
import { checkHclSamples } from '../../../src/check/hcl/samples.ts';
import { check, demo, kinds } from './support.ts';

const server = (body) => `variable "any" {}\nresource "demo_server" "web" {\n${body}\n}`;
const dynamicDisk = (forEach, content) =>
  server(`dynamic "disk" {\nfor_each = ${forEach}\ncontent {\n${content}\n}\n}`);
const jsonServer = (web) => ({ 'main.tf.json': JSON.stringify({ resource: { demo_server: { web } } }) });

describe('a resource against its catalog', () => {
  it.each([
    [server('name = 1\ncores = "2"\nzones = toset(["a"])\ntags = { a = true }\ntier = null'), []],
    [server('rules {\nport = 1\n}\ndisk {\nsize = 1\n}\ntimeouts {}\nboot = { image = "a" }'), []],
    [server('rules = [{ port = 1, note = null }]'), []],
    [dynamicDisk('var.any', 'size = disk.value.size'), []],
    [server('dynamic "disk" {\nfor_each = [1]\niterator = it\ncontent { size = it.value }\n}'), []],
    [jsonServer({ disk: [{ size: 1 }], rules: [{ port: 1 }], tags: { a: 'b' } }), []],
    [
      jsonServer({ dynamic: { disk: { for_each: [1], iterator: 'it', content: { size: '${it.value}' } } } }),
      [],
    ],
    [
      'ephemeral "demo_token" "t" {}\nprovider "demo" {\nalias = "b"\nregion = ephemeral.demo_token.t.value\n}',
      [],
    ],
    ['provider "demo" { alias = "eu" }\nresource "demo_server" "a" { provider = demo.eu }', []],
    ['locals { a = provider::demo::parse_id("a") }', []],
    ['locals { a = provider::demo::parse_id() }', ['error function-arguments']],
    [server('cores = "two"'), ['error value-type']],
    [server('tags = { a = [] }'), ['error value-type']],
    [server('rules = [{ port = 1 }]'), ['error value-type']],
    [server('boot = {}'), ['error value-type']],
    [server('boot = { image = "a", scrip = "b" }'), ['warning unknown-field']],
    [server('boot {}'), ['error block-or-argument']],
    [server('disk = []'), ['error block-or-argument']],
    [server('disk {}'), ['error missing-field']],
    [server('disk "a" { size = 1 }'), ['error block-labels']],
    [server('timeouts {}\ntimeouts {}'), ['error item-count']],
    [server('addresses = []'), ['error read-only-field']],
    [server('tier = "huge"\nflavor = "a"'), ['warning allowed-values', 'warning deprecated']],
    [dynamicDisk('[1, 2, 3]', 'size = 1'), ['error item-count']],
    [dynamicDisk('[1]', 'size = other.value'), ['error unknown-reference']],
    [dynamicDisk('var.any', 'size = other.value'), ['warning unknown-reference']],
    [dynamicDisk('var.any', 'size = 1\nsiz = 1'), ['error unknown-field']],
    [jsonServer({ disk: [{}] }), ['error missing-field']],
    [`${server('')}\nresource "demo_server" "b" { name = demo_server.web.zones }`, ['warning value-type']],
    ['resource "demo_network" "a" { name = null }', ['error missing-field']],
    [
      'resource "demo_draft" "a" {\nname = []\nother = 1\n}\noutput "o" { value = demo_draft.a.more }',
      ['warning value-type', 'warning unknown-field'],
    ],
    ['provider "demo" { regoin = "a" }', ['error unknown-field']],
    ['resource "demo_image" "a" {}', ['error unknown-type']],
  ])('case %#', (files, expected) => {
    expect(kinds(check(files))).toEqual(expected);
  });

  it('follows the local name of a provider, and its aliases from the caller', () => {
    const requirement = 'cloud = { source = "mirror.example/x/demo", configuration_aliases = [cloud.eu] }';
    const result = check(
      `terraform {\nrequired_providers {\n${requirement}\n}\n}\n${server('provider = cloud.eu\nnmae = 1')}`,
    );
    expect(result.findings).toMatchObject([
      { nearMatch: 'name', reference: { catalog: 'demo', entry: 'demo_server', field: 'name' } },
    ]);
  });

  it('warns once for a provider with no catalog, and still checks references', () => {
    const result = check('resource "other_a" "a" {}\nresource "other_b" "b" { c = var.nope }');
    expect(kinds(result)).toEqual(['warning no-catalog', 'error unknown-reference']);
    expect(result).toMatchObject({ checked: 0, unchecked: 2 });
  });

  it('reports a fault of an override in the override file', () => {
    const result = check({
      'main.tf': `${server('cores = 1')}\n`,
      'override.tf': 'resource "demo_server" "web" {\ncores = []\n}\n',
    });
    expect(result.findings).toMatchObject([{ file: 'override.tf', line: 2, rule: 'value-type' }]);
  });

  it('does not blame a file for what a broken one may declare', () => {
    expect(kinds(check({ 'a.tf': 'variable "v" {\n', 'b.tf': 'output "o" { value = var.v }\n' }))).toEqual([
      'error syntax',
    ]);
  });

  it('says where secrets are written', () => {
    const text = server('login = "one"\ntags = { db_password = "two" }\nname = "three"');
    expect(
      check(text)
        .secrets.map(({ from, to }) => text.slice(from, to))
        .sort(),
    ).toEqual(['"one"', '"two"']);
  });
});

describe('fixes', () => {
  it.each([
    ['resource "demo_netwrk" "a" { name = "a" }', 'resource "demo_network" "a" { name = "a" }'],
    ['resource "demo_network" "a" {}', 'resource "demo_network" "a" {\n  name = ""\n}'],
    [
      'resource "demo_network" "a" {\r\n  cidr = ""\r\n}',
      'resource "demo_network" "a" {\r\n  cidr = ""\r\n  name = ""\r\n}',
    ],
    ['variable "a" { type = int }', 'variable "a" { type = number }'],
    ['variable "size" {}\nlocals { a = var.siz }', 'variable "size" {}\nlocals { a = var.size }'],
    [
      'data "demo_image" "a" {}\nlocals { a = demo_image.a.id }',
      'data "demo_image" "a" {}\nlocals { a = data.demo_image.a.id }',
    ],
  ])('repairs %j', (text, repaired) => {
    const [{ from, to, insert }] = check(text).findings[0].fix.edits;
    expect(text.slice(0, from) + insert + text.slice(to)).toBe(repaired);
    expect(check(repaired).findings).toEqual([]);
  });
});

describe('samples', () => {
  it.each([
    [['resource "demo_network" "a" { name = "a" }'], ['valid']],
    [['resource "demo_network" "a" {\n  ...\n  cidr = var.cidr\n}'], ['excerpt']],
    [
      ['resource "demo_network" "a" { ... }', 'resource "demo_network" "a" {\n  name = ...\n}'],
      ['excerpt', 'excerpt'],
    ],
    [['resource "demo_network" "a" {\n  # ...\n}'], ['excerpt']],
    [['resource "demo_network" "a" {\n  ...\n  cider = 1\n}'], ['broken']],
    [
      ['variable "v" {}', 'locals { a = var.v }', 'locals { a = var.w }'],
      ['valid', 'excerpt', 'broken'],
    ],
    [['locals {\n  a = <<EOT\n...\nEOT\n}\n'], ['valid']],
    [['resource "other_thing" "a" {}'], ['unchecked']],
  ])('marks %j as %j', (codes, statuses) => {
    expect(checkHclSamples(codes, [demo]).map(({ status }) => status)).toEqual(statuses);
  });
});
