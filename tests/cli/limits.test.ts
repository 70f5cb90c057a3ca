import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { info } from '../import/catalog-files.ts';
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
function run(args, cwd, input?) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=400', cliPath, ...args],
    {
      cwd,
      input,
      encoding: 'utf8',
      timeout: 60_000,
    },
  );
  return { status, output: stdout + stderr };
}

const capped = (command, name, content) => run([command, name], temporaryFolder({ [name]: content }));

/** A zip whose directory lists its one file many times. */
function listedOften(content, times) {
  const zip = Buffer.from(zipSync({ 'main.tf': content }));
  const [start, end] = [zip.lastIndexOf('PK\x01\x02'), zip.lastIndexOf('PK\x05\x06')];
  for (const countAt of [8, 10]) zip.writeUInt16LE(times, end + countAt);
  return Buffer.concat([
    zip.subarray(0, start),
    ...Array(times).fill(zip.subarray(start, end)),
    zip.subarray(end),
  ]);
}

/** A zip whose directory says that its file has one byte. */
function understated(content) {
  const zip = Buffer.from(zipSync({ 'main.tf': content }));
  zip.writeUInt32LE(1, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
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
  ['a.tf', '200 levels', () => local('['.repeat(MB / 2))],
  ['a.tf', '200 levels', () => local(`${'('.repeat(1000)}1${')'.repeat(1000)}`)],
  ['a.tf.json', '1 million words', () => `{"locals": {"a": [${'1,'.repeat(MB)}1]}}`],
  ['a.tf.json', '200 levels', () => '['.repeat(MB)],
  ['a.zip', 'limit of 16 MB', () => zipSync({ 'main.tf': new Uint8Array(40 * MB) })],
  ['a.zip', 'limit of 16 MB', () => understated(new Uint8Array(40 * MB))],
  ['a.zip', 'limit of 16 MB', () => listedOften(new Uint8Array(15 * MB), 9000)],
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

test.each(['a.yaml', 'a.tf', 'a.zip'])('%s of over 16 MB is not read', (name) => {
  expect(capped('validate', name, BLUEPRINT.padEnd(17 * MB))).toEqual({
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

describe('a source', () => {
  const OPENAPI = 'openapi: 3.1.0\ncomponents:\n schemas:\n';
  const TOSCA = 'tosca_definitions_version: tosca_simple_yaml_1_3\nnode_types:\n';
  const SCHEMA =
    '{"format_version": "1.0", "provider_schemas": {"a": {"resource_schemas": {"a_b": {"block": ';
  const PAGE = '<h1>ECS.Kiln</h1><h2>Element Properties</h2>\n';
  const LONG = 'word '.repeat(200_000);
  const nested = (open, close, depth, core = '') => open.repeat(depth) + core + close.repeat(depth);
  const ref = (n) => `{$ref: "#/components/schemas/S${n}"}`;
  const extended = (n) => `{allOf: [${ref(n)}, {properties: {own: {}}}]}`;
  const heirs = (body) => `${TOSCA} T: ${body}\n${lines(2000, (n) => ` T${n}: {derived_from: T}`)}`;
  const users = (body) =>
    `${OPENAPI}  S0: ${body}\n  U: {properties: {${lines(2000, (n) => `   p${n}: ${ref(0)},`)}}}`;

  const api = (text) => ({ 'a.yaml': text });
  const folder = (text, ending = 'yaml') => ({ 'catalog.yaml': info('a'), [`elements/a.${ending}`]: text });
  const built = (rest) => ({
    'index.json': JSON.stringify({
      formatVersion: 1,
      catalogs: [{ formatVersion: 1, id: 'a', title: { en: 'A' }, dialect: 'aos', languages: ['en'] }],
      entries: [{ catalog: 'a', kind: 'element', name: 'a', file: 'a.json', page: 'a.html' }],
    }),
    'a.json': `{"kind": "element", "name": "a", ${rest}}`,
  });
  const explained = (files, grow = (_cwd) => {}) => {
    const cwd = temporaryFolder(files);
    grow(cwd);
    return run(['explain', 'a', '--catalog', '.'], cwd);
  };
  const refusal = (message) => ({ status: 2, output: expect.stringContaining(message) });

  test.each([
    ['a catalog', 16, folder('')],
    ['a package', 256, built('')],
    ['OpenAPI', 128, api(OPENAPI)],
    ['TOSCA', 16, api(TOSCA)],
    ['a help-centre page', 8, { 'a.html': PAGE }],
    ['a provider’s schema', 256, { 'a.json': SCHEMA }],
    ['a provider’s page', 16, { 'docs/resources/a.md': '## Example Usage\n' }],
  ])('is refused when a file of %s is over %i MB', (_, size, files) => {
    const grow = (cwd) => truncateSync(join(cwd, Object.keys(files).at(-1)), size * MB + 1);
    expect(explained(files, grow)).toEqual(refusal(`limit of ${size} MB`));
  });

  test.each([
    ['20 levels', 1],
    ['20,000 fields', 3],
  ])('that is an API page is expanded to %s, and no further', (limit, width) => {
    const table = (n) =>
      `Table ${n + 1} T${n} field description\n\nParameter|Type|Description\n-|-|-\n${lines(width, (row) => `f${row}|T${n + 1} object|Text.`)}\n`;
    const page = `# Make\n## URI\nPOST /a\n## Request\n${lines(width > 1 ? 18 : 30, table)}\n## Response\n`;
    expect(
      run(['import', 'a.md', '--out', 'out', '--entries', 'json'], temporaryFolder({ 'a.md': page })),
    ).toEqual({
      status: 0,
      output: expect.stringContaining(`limit of ${limit}`),
    });
  });

  test('is refused when standard input is over 256 MB', () => {
    expect(run(['import', '-', '--out', 'out'], temporaryFolder(), Buffer.alloc(257 * MB))).toEqual(
      refusal('limit of 256 MB'),
    );
  });

  // biome-ignore format: a case a line
  test.each([
    ['deep YAML', '200 levels', () => folder('['.repeat(8 * MB))],
    ['deep JSON', '200 levels', () => folder(nested('[', ']', MB), 'json')],
    ['dense YAML', 'YAML tokens', () => folder(`[${'1,'.repeat(7 * MB)}]`)],
    ['aliases that double', 'aliases expand', () => folder(`- &a0 x\n${lines(40, (n) => `- &a${n + 1} [*a${n}, *a${n}]`)}`)],
    ['aliases of a long text', 'aliases expand', () => folder(`- &a ${LONG}\n${lines(9000, () => '- *a')}`)],
    ['merges of a wide mapping', 'aliases expand', () => folder(`- &a {${lines(20_000, (n) => ` k${n}: 1,`)}}\n${lines(9000, () => '- <<: *a')}`)],
    ['aliases inside anchors', 'aliases expand', () => folder(`- &a [${'1,'.repeat(60)}]\n${lines(20_000, (n) => `- &b${n} ${n}\n- &c${n} [*b${n}]\n- *c${n}`)}\n${lines(20_000, () => '- *a')}`)],
    ['a package’s deep fields', 'limit of 200', () => built(nested('"fields": [{"name": "a", ', '}]', 100_000, '"type": "any"'))],
    ['a package’s deep default', 'limit of 200', () => built(`"fields": [{"name": "a", "default": ${nested('[', ']', 100_000)}}]`)],
    ['a chain of allOf', '100 levels', () => api(OPENAPI + lines(5000, (n) => `  S${n}: {allOf: [${ref(n + 1)}]}`))],
    ['a chain of arrays', '100 levels', () => api(OPENAPI + lines(5000, (n) => `  S${n}: {items: ${ref(n + 1)}}`))],
    ['$refs that double', '1,000,000 fields', () => api(OPENAPI + lines(40, (n) => `  S${n}: {properties: {a: ${extended(n + 1)}, b: ${extended(n + 1)}}}`))],
    ['$refs to a long description', '1,000,000 fields', () => api(users(`{description: ${LONG}}`))],
    ['$refs to a long default', '1,000,000 fields', () => api(users(`{default: ${LONG}}`))],
    ['a chain of TOSCA parents', '100 levels', () => api(TOSCA + lines(5000, (n) => ` T${n}: {derived_from: T${n + 1}}`))],
    ['deep entry_schema', '100 levels', () => api(`${TOSCA} T: {properties: {a: ${nested('{type: list, entry_schema: ', '}', 150, 'string')}}}`)],
    ['many inherited properties', '1,000,000 fields', () => api(heirs(`{properties: {${lines(2000, (n) => `  p${n}: {type: string},`)}}}`))],
    ['a long inherited default', '1,000,000 fields', () => api(heirs(`{properties: {a: {type: string, default: ${LONG}}}}`))],
    ['a provider’s deep type', '64 levels', () => ({ 'a.json': `${SCHEMA}{"attributes": {"a": {"type": ${nested('["list",', ']', 100_000, '"string"')}}}}}}}}}` })],
    ['nested divs', '400 elements', () => ({ 'a.html': PAGE + '<div>'.repeat(MB) })],
    ['other nested elements', '400 elements', () => ({ 'a.html': PAGE + '<article><x-y>'.repeat(100_000) })],
    ['nested inline elements', '400 elements', () => ({ 'a.html': PAGE + '<sup>'.repeat(100_000) })],
    ['nested quotations', '200 levels', () => ({ 'a.md': `${PAGE}<table></table>\n\n${'>'.repeat(MB)} a` })],
    ['a provider’s nested quotations', '200 levels', () => ({ 'docs/resources/a.md': `## Example Usage\n${'>'.repeat(MB)} a` })],
    ['a provider’s nested lists', '200 levels', () => ({ 'docs/resources/a.md': `## Example Usage\n${'- '.repeat(MB)}a` })],
  ])('is refused for %s, with "%s"', (_, message, files) => {
    expect(explained(files())).toEqual(refusal(message));
  });

  test.each([
    ['quotations', '>'.repeat(100_000)],
    ['lists', '1. '.repeat(100_000)],
    ['indented lists', lines(1000, (n) => `${'  '.repeat(n)}- a`)],
    ['emphasis', nested('*a ', ' a*', 50_000, 'b')],
    ['links', nested('[', '](b)', 50_000, 'a')],
    ['HTML', `<div>${'<x-y>'.repeat(100_000)}`],
  ])('with deep %s in a description and a guide shows them as text', (_, deep) => {
    const en = `[Top](https://example.com)\n\n${deep} The end`;
    const entry = JSON.stringify({ kind: 'element', name: 'a', description: { en } });
    const cwd = temporaryFolder({ ...folder(entry, 'json'), 'guides/01-g.en.md': `# G\n\n${en}` });
    const out = temporaryFolder();
    expect(run(['build', '.', '--out', out], cwd)).toEqual({ status: 0, output: expect.any(String) });
    for (const page of ['elements/a', 'guides/g'])
      expect(readFileSync(join(out, `site/en/a/${page}.html`), 'utf8')).toContain(' The end');
  });
});
