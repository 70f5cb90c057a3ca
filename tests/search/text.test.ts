import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { expect, test } from 'vitest';
import { condense } from '../../scripts/publish/search/condense.ts';
import { excerptOf } from '../../src/search/excerpt.ts';
import { plainText, summaryOf } from '../../src/search/plain-text.ts';
import { isOneTypoApart, wordsOf } from '../../src/search/words.ts';

test.each([
  ['HTTPServerID', ['http', 'server', 'id']],
  ['ECS.CloudServer', ['ecs', 'cloud', 'server']],
  ['ipv6_cidr', ['ipv6', 'cidr']],
  ['VPC安全组id', ['vpc', '安全组', 'id']],
])('the words of %s', (name, words) => {
  expect(wordsOf(name)).toEqual(words);
});

test('a typo is one edit, or one swap of neighbours', () => {
  const word = fc.stringMatching(/^[abc]{0,4}$/);
  const swaps = (a) => [...a].slice(1).map((_, at) => a.slice(0, at) + a[at + 1] + a[at] + a.slice(at + 2));
  fc.assert(
    fc.property(
      word,
      word,
      (a, b) => isOneTypoApart(a, b) === (a !== b && (distance(a, b) === 1 || swaps(a).includes(b))),
    ),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  ['Use `a_b` or **[c](https://example.com)**.', 'Use a_b or c.'],
  ['Values:\n\n- one\n- two\\_three', 'Values: one two_three'],
  ['2 * 3 <b>', '2 * 3 <b>'],
])('plain text of %j', (markdown, plain) => {
  expect(plainText(markdown)).toBe(plain);
});

test('a summary is the first sentence, kept short', () => {
  const summary = (en) => summaryOf({ name: 'a', description: { en } }, 'en');
  expect(summary('A version, e.g. 1.2. More.')).toBe('A version, e.g. 1.2.');
  expect(summary('第一句。第二句。')).toBe('第一句。');
  expect(summary('word '.repeat(100))).toHaveLength(160);
});

test('full text keeps a repeated sentence once, and a mark for each field before the last with text', () => {
  expect(condense('Own.|One. Fixed.||Fixed.|`Four`.|')).toBe('Own | One. Fixed ||| Four');
});

test('an excerpt comes from the field that has the match', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('', 'Same.', 'Other words.')), fc.nat(), (texts, at) => {
      const place = at % (texts.length + 1);
      const content = condense(texts.toSpliced(place, 0, 'The needle.').join('|'));
      expect(excerptOf(content, [content.split(/\s+/).indexOf('needle')])).toMatchObject({
        place,
        pieces: [{ isMatch: false }, { text: expect.stringContaining('needle'), isMatch: true }],
      });
    }),
    { seed: 1 },
  );
});
