import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../src/catalog/view.ts';
import { placeName } from '../../../src/check/fields/place.ts';
import * as blueprint from '../../../src/client/editor/blueprint/suggest.ts';
import * as hcl from '../../../src/client/editor/hcl/suggest.ts';
import { detectSyntax } from '../../../src/client/editor/template.ts';
import { aos, BLUEPRINT, MODULE, terraform } from './catalogs.ts';

/** `|` marks the cursor. */
function asker(engine, catalog, path) {
  const ask = (question, marked) =>
    question({ path, text: marked.replace('|', '') }, [viewOf(catalog)], marked.indexOf('|'));
  const options = (marked) => ask(engine.suggest, marked)?.options ?? [];
  return {
    options,
    labels: (marked) =>
      options(marked)
        .filter(({ kind }) => kind !== 'function')
        .map(({ label }) => label),
    topic(marked) {
      const found = ask(engine.topicAt, marked);
      return found && placeName(found.topic);
    },
  };
}

describe('blueprints', () => {
  const { labels, options, topic } = asker(blueprint, aos, 'b.yaml');

  test.each([
    [
      'types',
      'HuaweiCloud.Net.Network',
      'Ne|',
      ['HuaweiCloud.Box.Server', 'HuaweiCloud.Net.Network', 'HuaweiCloud.Mail.Queue'],
    ],
    ['fields not yet set', '      disks:', '      |\n      disks:', ['backup', 'mounts']],
    ['fields, inside a word', '      disks:', '      ba|\n      disks:', ['backup', 'mounts']],
    ['fields after a dash', '- kind: SSD', '- k|', ['kind', 'label']],
    ['further fields of an item', '- kind: SSD', '- kind: SSD\n          |', ['label']],
    ['fields in braces', '- kind: SSD', '- { kind: SSD, | }', ['label']],
    ["no field as a map's key", '      disks:', '      mounts:\n        |\n      disks:', []],
    [
      "fields of a map's item",
      '      disks:',
      '      mounts:\n        a:\n          |\n      disks:',
      ['kind', 'label'],
    ],
    ['allowed values', 'kind: SSD', 'kind: |', ['SSD', 'on']],
    ['booleans', '      disks:', '      backup: t|\n      disks:', ['true', 'false']],
    ['other elements', 'get_reference: net', 'get_reference: |', ['net']],
    ['required elements', 'node: net', 'node: n|', ['net']],
    ['requirement names', '- netId: { node: net }', '- |', ['netId']],
    [
      'attributes',
      'value: { get_input: size }',
      'value: { get_attribute: [box, |] }',
      ['address', 'refID', 'refName'],
    ],
    ["an element's keys", '    requirements:', '    |\n    requirements:', ['condition', 'metadata']],
    ['nothing in a comment', 'kind: SSD', 'kind: SSD # k|', []],
  ])('offers %s', (_, before, after, expected) => {
    expect(labels(BLUEPRINT.replace(before, after))).toEqual(expected);
  });

  test('offers inputs, and functions in braces', () => {
    expect(labels(BLUEPRINT.replace('get_input: size', 'get_input: |')).slice(0, 3)).toEqual([
      'size',
      'secret',
      'HuaweiCloud.UserId',
    ]);
    expect(options(BLUEPRINT.replace('{ get_input: size }', '{ get| }')).map(({ label }) => label)).toContain(
      'get_input',
    );
  });

  test('quotes a value that YAML could read as another type', () => {
    expect(options(BLUEPRINT.replace('kind: SSD', 'kind: |')).map(({ snippet }) => snippet)).toEqual([
      undefined,
      '"on"',
    ]);
  });

  test('works in JSON', () => {
    const json = asker(blueprint, aos, 'b.json');
    const around = (line) =>
      `{"node_templates": {"a": {"type": "Cloud.Box.Server", "properties": {\n  ${line}\n  "password": ""\n}}}}`;
    expect(json.labels(around('"fl|"'))).toEqual(['flavor', 'netId', 'backup', 'disks', 'mounts']);
    expect(json.options(around('"flavor": |,'))[0].snippet).toBe('"small"');
    expect(json.topic(around('"fla|vor": "small",'))).toBe('Box.Server.flavor');
  });

  test('explains types and nested fields, and no other word', () => {
    expect(topic(BLUEPRINT.replace('Box.Server', 'Box.Ser|ver'))).toBe('Box.Server');
    expect(topic(BLUEPRINT.replace('kind', 'ki|nd'))).toBe('Box.Server.disks.kind');
    expect(topic(BLUEPRINT.replace('SSD', 'S|SD'))).toBeUndefined();
    expect(
      topic(BLUEPRINT.replace('      disks:', '      mounts:\n        ho|me: {}\n      disks:')),
    ).toBeUndefined();
  });
});

describe('HCL', () => {
  const { labels, topic } = asker(hcl, terraform, 'main.tf');

  test.each([
    [
      'types, in a string that is still open',
      'output "chosen" {',
      'resource "de|\noutput "chosen" {',
      ['demo_server', 'demo_network', 'demo_queue'],
    ],
    ['nested fields not yet set', 'kind = "SSD"', 'kind = "SSD"\n    |', ['label']],
    [
      'fields in a dynamic block',
      'disks {\n    kind = "SSD"',
      'dynamic "disks" {\n content {\n k|\n}',
      ['kind', 'label'],
    ],
    ["fields of a map's item", 'disks {\n    kind = "SSD"', 'mounts = {\n a = { | }', ['kind', 'label']],
    ['allowed values in a string', '"SSD"', '"|"', ['SSD', 'on']],
    ['references', 'demo_network.net.id', '|', ['var.size', 'var.secret', 'demo_network.net.id']],
    [
      'references in a template',
      '"10.0.0.0/16"',
      '"a-${var.|}"',
      ['var.size', 'var.secret', 'demo_server.box'],
    ],
    ['attributes', 'demo_network.net.id', 'demo_network.net[0].|', ['id', 'cidr']],
    ['nothing in a comment', '"SSD"', '"SSD" # { v|', []],
    ['nothing in a heredoc', '"SSD"', '<<END\n  v|\nEND', []],
  ])('offers %s', (_, before, after, expected) => {
    expect(labels(MODULE.replace(before, () => after))).toEqual(expected);
  });

  test('offers fields and meta-arguments, whatever braces stand in strings and comments', () => {
    const offered = labels(`/* } */ resource "demo_server" "a" {\n  flavor = "}"\n  # }\n  |\n}`);
    expect(offered).toEqual(expect.arrayContaining(['password', 'disks', 'count', 'lifecycle']));
    expect(offered).not.toContain('flavor');
  });

  test('explains types, fields and attributes', () => {
    expect(topic(MODULE.replace('demo_server', 'demo_|server'))).toBe('demo_server');
    expect(topic(MODULE.replace('kind', 'ki|nd'))).toBe('demo_server.disks.kind');
    expect(topic(MODULE.replace('net.id', 'net.i|d'))).toBe('demo_network.id');
  });
});

test.each([
  [blueprint, aos, 'b.yaml', BLUEPRINT],
  [hcl, terraform, 'main.tf', MODULE],
])(
  'a completion replaces only word characters before the cursor, in any damaged text (%#)',
  (engine, catalog, path, whole) => {
    const position = fc.nat(whole.length);
    const noise = fc.string({ unit: fc.constantFrom(...'{}[]"\':#$ \n-.=a*&'), maxLength: 6 });
    const property = fc.property(position, noise, position, (cut, inserted, wanted) => {
      const file = { path, text: whole.slice(0, cut) + inserted + whole.slice(cut) };
      const found = engine.suggest(file, [viewOf(catalog)], wanted);
      engine.topicAt(file, [viewOf(catalog)], wanted);
      if (found) expect(file.text.slice(found.from, found.to)).toMatch(/^[\w.[\]*-]*$/);
      expect(found?.to ?? wanted).toBe(wanted);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  },
);

test.each([
  [BLUEPRINT, 'yaml'],
  [`# resource "a" "b" {\n\n${BLUEPRINT}`, 'yaml'],
  ['"node_templates":\n', 'yaml'],
  ['{ node_templates: {} }', 'yaml'],
  ['\ufeff{\r\n  "node_templates": {}}', 'json'],
  [`# note: x\r\n\r\n${MODULE}`, 'hcl'],
  ['// exported\r\n{"node_templates": {}}', 'json'],
  ['terraform{', 'hcl'],
  ['variable name {}', 'hcl'],
  ['// note', 'hcl'],
  ['resour', undefined],
  ['# x', undefined],
  ['', undefined],
])('the syntax is told from the first line of code (%#)', (text, syntax) => {
  expect(detectSyntax(text)).toBe(syntax);
});
