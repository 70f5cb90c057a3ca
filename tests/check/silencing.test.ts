import { expect, test } from 'vitest';
import { silencedByComments } from '../../src/check/silencing.ts';

test.each([
  ['a: 1 # stackdex-ignore naming\nb\nc\nd', [1]],
  ['# stackdex-ignore duplicate, naming\r\n\r\n# why\r\nb\r\nc', [4]],
  ['// stackdex-ignore naming -- a reason\na\nb\nc', [2]],
  ['a /* stackdex-ignore naming */\nb\nc\nd', [1]],
  ['a\nb\nc\n# stackdex-ignore-file naming', [1, 2, 3, 4]],
  ['a # stackdex-ignore duplicate -- naming\nb\nc\nd', []],
  ['a # stackdex-ignore\nb\nc\nd', []],
])('%j silences the lines %j', (text, lines) => {
  const isSilenced = silencedByComments(text);
  expect([1, 2, 3, 4].filter((line) => isSilenced({ rule: 'naming', line }))).toEqual(lines);
});
