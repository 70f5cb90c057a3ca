import fc from 'fast-check';
import { createHighlighterCoreSync } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import hcl from 'shiki/langs/hcl.mjs';
import { INITIAL } from 'shiki/textmate';
import { expect, test } from 'vitest';
import { hclLineShape } from '../../src/site/hcl-line-shape.ts';

const engine = createJavaScriptRegexEngine();
const grammar = createHighlighterCoreSync({ themes: [], langs: [hcl], engine }).getLanguage('hcl');

/** Each line with the scopes of its tokens written into it, as numbers. */
function scoped(lines, shapeOf, scopeNumbers) {
  let stack = INITIAL;
  return lines.map((line) => {
    const { shape = line, restore = (text) => text } = shapeOf(line) ?? {};
    const { tokens, ruleStack } = grammar.tokenizeLine(shape, stack);
    stack = ruleStack;
    const pieces = tokens.map(({ startIndex, endIndex, scopes }) => {
      if (!scopeNumbers.has(`${scopes}`)) scopeNumbers.set(`${scopes}`, scopeNumbers.size);
      return `‹${scopeNumbers.get(`${scopes}`)}›${shape.slice(startIndex, endIndex)}`;
    });
    return restore(pieces.join(''));
  });
}

test('lines that differ only in their names have one shape', () => {
  expect(hclLineShape('  vpc_id = acme_vpc.main[0].id != null').shape).toBe('  z = z.z[0].z != null');
});

test('the grammar reads a shape as it reads the line', () => {
  // From the grammar itself, so that a word which it learns later is tried too.
  const patterns = JSON.stringify(hcl).match(/"(?:match|begin|end)":"(?:[^"\\]|\\.)*"/g);
  const keywords = [
    ...new Set(
      patterns
        .join()
        .replace(/\\\\\w/g, ' ')
        .match(/[a-z]{2,}/g),
    ),
  ];
  const word = fc.constantFrom(...keywords, 'z', 'e', 'n', 'EOF', 'vpc_id', 'x1', '_', '1', '1.5', 'é');
  const sign = fc.constantFrom(
    ...'.,:?-*"#\\()[]{}\n\n    ',
    ' = ',
    '${',
    '%{',
    '::',
    '<<',
    '/*',
    '*/',
    '=>',
  );
  const opening = fc.constantFrom(
    '',
    'a = ',
    'a = "',
    'a = [for ',
    'a = {for ',
    'a = "%{',
    'a = <<EOF\n',
    'a = b.',
  );
  fc.assert(
    fc.property(opening, fc.array(fc.oneof(word, sign), { maxLength: 16, size: 'max' }), (start, parts) => {
      const lines = (start + parts.join('')).split('\n');
      const scopeNumbers = new Map();
      expect(scoped(lines, hclLineShape, scopeNumbers)).toEqual(scoped(lines, () => undefined, scopeNumbers));
    }),
    { seed: 3, numRuns: 10_000 },
  );
});
