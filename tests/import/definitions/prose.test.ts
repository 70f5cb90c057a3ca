import { expect, test } from 'vitest';
import { code, languageOf, plainProse, splitSentence } from '../../../scripts/import/definitions/prose.ts';

test.each([
  ['One\nline. Two.', 'One line.', 'Two.'],
  ['A host, e.g. Linux. More.', 'A host, e.g. Linux.', 'More.'],
  ['Uses v1.2 of tosca.nodes.Root', 'Uses v1.2 of tosca.nodes.Root', ''],
  ['Either:\n- a\n- b', 'Either:', '- a\n- b'],
  ['# Title\nText.', '', '# Title\nText.'],
  ['第一句。第二句。', '第一句。', '第二句。'],
])('splits %j after its first sentence', (text, sentence, rest) => {
  expect(splitSentence(text)).toEqual([sentence, rest]);
});

test('text stays text in Markdown', () => {
  expect(code('a`b')).toBe('`` a`b ``');
  expect(plainProse('Use <name> or `<id>`')).toBe('Use \\<name> or `<id>`');
});

test('a few Chinese characters do not make a source Chinese', () => {
  expect(languageOf(['Lists the pets of a shop in 北京'])).toBe('en');
  expect(languageOf(['查询 Pet 列表'])).toBe('zh');
});
