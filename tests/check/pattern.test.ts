import { expect, test } from 'vitest';
import { matchesPattern } from '../../src/check/fields/pattern.ts';

test.each([
  ['^[-_a-z\\u4e00-\\u9fa5]*$', '中文-a', true],
  ['^[-_a-z\\u4e00-\\u9fa5]*$', 'a b', false],
  ['^[a-zA-Z][0-9a-zA-Z-_]*$', 'a-_', true],
  ['^[a-zA-Z][0-9a-zA-Z-_]*$', 'a.', false],
  ['b', 'abc', true],
  ['^(a+)+$', `${'a'.repeat(5000)}!`, false],
  ['^(?!a)', 'a', undefined],
  ['(', 'a', undefined],
  ['((a{1000}){1000}){1000}', 'a', undefined],
  ['(a?){1000}b', 'a'.repeat(100_000), undefined],
])('pattern %#, %s', (pattern, text, expected) => {
  expect(matchesPattern(pattern, text)).toBe(expected);
});
