import { describe, expect, test } from 'vitest';
import { check, plan, summarise, VERSION, withBox } from './fixture.ts';

const CLEAN = `${VERSION}node_templates:
  box:
    type: HuaweiCloud.Demo.Box
    properties:
      size: 11
      txet: a
`;
const messages = ({ findings }) => findings.map(({ message, column }) => [message, column]);

test.each([
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['Chinese comments', CLEAN.replaceAll('\n', ' # 注释：一\n')],
  ['document markers', `%YAML 1.1\n---\n${CLEAN}...\n---\n`],
  [
    'anchors and merge keys',
    `${VERSION}metadata:
  shared:
    one: &one
      size: 11
      name: x
    two: &two
      size: 1
      txet: a
node_templates:
  box: &box
    type: HuaweiCloud.Demo.Box
    properties: {<<: [*one, *two], name: good}
  copy: *box
`,
  ],
])('%s changes no finding', (_, text) => {
  expect(messages(check(CLEAN))).toHaveLength(2);
  expect(messages(check(text))).toEqual(messages(check(CLEAN)));
});

test.each([
  [CLEAN.replace('      size', '\tsize'), 'error tab-indent', 6],
  [CLEAN.replace('11', '"11'), 'error syntax', 8],
  [withBox('size: 1, size: 2'), 'error duplicate', 5],
  [withBox('free: &a {b: *a}'), 'error syntax', 5],
  [withBox('text: {{ name }}'), 'error value-type, error syntax', 5],
  [withBox('', 'outputs:\n   a: {value: 1}'), 'warning odd-indent', 7],
  [withBox('', '---\na: 1'), 'warning undocumented-form', 7],
])('%j gives "%s"', (text, expected, line) => {
  const result = check(text);
  expect([summarise(result), result.findings[0].line, result.kind]).toEqual([expected, line, 'blueprint']);
});

test.each(['no', 'On', '0755', '089', '02:00', '1_000', '1e3', '2024-01-31'])(
  '%s warns unless quoted',
  (text) => {
    expect(summarise(check(withBox(`text: ${text}`)))).toBe('warning ambiguous-scalar');
    expect(summarise(check(withBox(`text: "${text}"`)))).toBe('');
    expect(plan(withBox(`text: ${text}`)).steps[0].properties.text).toBe(text);
  },
);

test.each([
  ['{\n"node_templates": {},\n}', 2, 21],
  ['{\n"node_templates": {} # why\n}', 2, 22],
  ['{\n// why\n"node_templates": {}}', 2, 1],
  ["{\n'node_templates': {}}", 2, 1],
])('%j is not JSON', (text, line, column) => {
  expect(check(text, 'a.json').findings).toContainEqual(
    expect.objectContaining({ rule: 'syntax', line, column }),
  );
});

test.each([
  ['', 'other'],
  ['kind: Pod\n---\nkind: Pod', 'other'],
  [`sample: |\n  ${VERSION}`, 'other'],
  ['tosca_definitions_version: tosca_simple_yaml_1_3\nnode_types: {}', 'other'],
  ['tosca_definitions_version: tosca_simple_yaml_1_3\ntopology_template: {node_templates: {}}', 'tosca'],
])('%j is of the kind %s', (text, kind) => {
  expect(check(text)).toMatchObject({ kind, checked: 0, findings: [{ rule: 'not-a-blueprint' }] });
});

test.each([
  [`\`\`\`yaml\n${CLEAN}\`\`\`\n`, 'Markdown fence'],
  [CLEAN.replace('size: ', 'size:\u00a0'), 'non-breaking'],
  [CLEAN.replaceAll(/: ?/g, '：'), 'full-width colon'],
  [CLEAN.replace('size: ', 'size：'), 'full-width colon'],
  [CLEAN.replace('      txet', '\u3000\u3000txet'), 'full-width space'],
])('damage from pasting is named (%#)', (text, cause) => {
  expect(messages(check(text)).join()).toContain(cause);
});

describe('past a limit', () => {
  const levels = (make) => Array.from({ length: 40 }, (_, index) => make(index)).join('\n');
  test.each([
    ['size', `${CLEAN}#${'x'.repeat(4 * 2 ** 20)}`],
    ['nesting', withBox(`free: ${'['.repeat(200)}${']'.repeat(200)}`)],
    ['nesting past the stack', withBox(`free: ${'['.repeat(20_000)}${']'.repeat(20_000)}`)],
    [
      'aliases',
      `${CLEAN}metadata:\n  a0: &a0 x\n${levels((n) => `  a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`,
    ],
    ['replace', withBox(`text: ${'{replace: ["${a}${a}${a}${a}", {a: '.repeat(20)}xx${'}]}'.repeat(20)}`)],
  ])('on %s, the file is refused', (_, text) => {
    expect(summarise(check(text))).toBe('error limit');
  });
});
