import { expect, test } from 'vitest';
import { checkBlueprintSamples } from '../../../src/check/blueprint/samples.ts';
import { catalogs, VERSION, withBox } from './fixture.ts';

const net = `${VERSION}node_templates:\n  net:\n    type: HuaweiCloud.Demo.Net\n    properties:\n`;
const usesInput = withBox('text: {get_input: word}');

test.each([
  [[withBox('')], ['valid']],
  [[`${withBox('')}...\n`], ['valid']],
  [[net], ['broken']],
  [[`${net}      ...\n`], ['excerpt']],
  [[`${net}      ...\n      cidr: [a]\n`], ['broken']],
  [[withBox('', '    requirements: ...')], ['excerpt']],
  [[usesInput], ['broken']],
  [
    [usesInput, 'inputs: {word: {}}'],
    ['excerpt', 'unchecked'],
  ],
  [[withBox('').replace(VERSION, '')], ['broken']],
  [
    ['kind: Pod', '{{ not YAML'],
    ['unchecked', 'unchecked'],
  ],
])('%j is %j', (codes, statuses) => {
  const verdicts = checkBlueprintSamples(
    codes.map((code) => ({ language: 'yaml', code })),
    catalogs,
  );
  expect(verdicts.map(({ status }) => status)).toEqual(statuses);
});
