import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { checkRfsPackage } from '../../../scripts/files/rfs-package.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { check, demo, kinds } from './support.ts';

const MAIN = { 'main.tf': 'variable "size" {}\n' };

const zipOf = (files, options = {}) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, typeof text === 'string' ? strToU8(text) : text]),
    ),
    options,
  );
const checkBytes = (bytes) => checkRfsPackage(join(temporaryFolder({ 'a.zip': bytes }), 'a.zip'), [demo]);
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const calls = (count) => numbered(count, (index) => `module "m${index}" { source = "rf://a" }`).join('\n');
const extension = (content) => ({ ...MAIN, '.extension/a.rfs.json': JSON.stringify(content) });
const callTo = (folder) => `module "m" { source = "./${folder}" }\n`;

describe("RFS's rules for content", () => {
  it.each([
    ['locals { a = try(file("a"), "") }', ['error rfs-function']],
    ['locals { a = nonsensitive("a") }', ['warning rfs-function']],
    ['resource "terraform_data" "a" {\nprovisioner "file" {}\n}', ['error rfs-feature']],
    ['terraform {\nbackend "s3" {}\ncloud {}\n}', ['error rfs-feature', 'error rfs-feature']],
    ['resource "huaweicloud_kps_keypair" "a" {}', ['error rfs-resource']],
    ['resource "huaweicloud_dis_stream" "a" {}', ['warning rfs-resource']],
    ['data "huaweicloud_kps_keypair" "a" {}', []],
    ['module "m" { source = "example/far/demo" }', ['error rfs-module']],
    [calls(25), []],
    [calls(51), ['warning rfs-module', 'error rfs-module']],
    ['resource "demo_server" "a" { count = 1024 }', []],
    ['variable "n" { default = 1025 }\nresource "demo_server" "a" { count = var.n }', ['warning rfs-count']],
  ])('case %#', (text, expected) => {
    const own = (result) => kinds(result).filter((kind) => kind !== 'warning no-catalog');
    expect(own(check(text, { rfs: true }))).toEqual(expected);
    expect(own(check(text))).toEqual([]);
  });
});

describe('an RFS package', () => {
  it.each([
    [
      'sound',
      { 'main.tf': callTo('模块'), '模块/main.tf': '', '__MACOSX/._main.tf': new Uint8Array([255]) },
      [],
    ],
    ['without its module', { 'main.tf': callTo('a') }, ['error module-source']],
    [
      'four modules deep',
      {
        'main.tf': callTo('a'),
        ...Object.fromEntries(numbered(3, (n) => [`${'a/'.repeat(n + 1)}m.tf`, callTo('a')])),
        'a/a/a/a/m.tf': '',
      },
      ['error rfs-module'],
    ],
    ['wrapped in a folder', { 'app/main.tf': '' }, ['error rfs-package']],
    ['with values', { ...MAIN, 'prod.tfvars': '' }, ['error rfs-package']],
    [
      'with bad paths',
      { ...MAIN, '../a': '', '/b': '', 'c//d': '', ['名'.repeat(86)]: '' },
      numbered(4, () => 'error rfs-package'),
    ],
    [
      'not in UTF-8',
      { 'main.tf': new Uint8Array([35, 0xd6, 0xd0]), 'b.tf': 'locals { a = var.b }\n' },
      ['error rfs-package'],
    ],
    ['with a mark in JSON', { 'main.tf.json': '\ufeff{}' }, ['warning rfs-package']],
    [
      'of 101 files',
      { ...MAIN, ...Object.fromEntries(numbered(100, (n) => [`${n}.txt`, ''])) },
      ['error rfs-size'],
    ],
    ['large when unpacked', { ...MAIN, 'a.txt': new Uint8Array(2 ** 20) }, ['error rfs-size']],
    [
      'with an extension',
      extension({
        i18n: { zh_cn: [{ variable_name: 'size', localization: { description: '${' } }] },
        variables: [{ name: 'size', prompt: 'hwc:evs:types' }],
      }),
      [],
    ],
    [
      'with a faulty extension',
      extension({ i18n: { zh: [] }, variables: [{ name: 'sise', prompt: 'a', query: 1 }] }),
      numbered(4, () => 'warning rfs-extension'),
    ],
    ['with two extensions', { ...extension({}), '.extension/b.rfs.json': '{}' }, ['error rfs-extension']],
    ['with a misplaced extension', { ...MAIN, 'a.rfs.json': '{}' }, ['warning rfs-extension']],
  ])('%s', (_, files, expected) => {
    expect(kinds(checkBytes(zipOf(files)))).toEqual(expected);
  });

  it('is refused when it is no zip', () => {
    expect(kinds(checkBytes(strToU8('variable "a" {}')))).toEqual(['error rfs-package']);
    expect(kinds(checkBytes(new Uint8Array()))).toEqual(['error rfs-package']);
  });

  it('stops unpacking at the limit, whatever size the zip states', () => {
    const zip = Buffer.from(zipOf({ 'main.tf': new Uint8Array(20 * 2 ** 20) }, { level: 1 }));
    zip.writeUInt32LE(10, 22);
    zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
    expect(kinds(checkBytes(zip))).toEqual(['error limit']);
  });

  it('is checked as a folder, with its extension and without other hidden files', () => {
    const folder = temporaryFolder({
      ...extension({ other: 1 }),
      '.terraform/a.tf': '{',
      'terraform.tfvars': '',
    });
    expect(kinds(checkRfsPackage(folder, [demo]))).toEqual(['warning rfs-package', 'warning rfs-extension']);
  });

  it('warns of a single template that is too large to be sent as the body', () => {
    const folder = temporaryFolder({ 'main.tf': `#${' '.repeat(51_200)}\n` });
    expect(kinds(checkRfsPackage(join(folder, 'main.tf'), [demo]))).toEqual(['warning rfs-size']);
  });
});
