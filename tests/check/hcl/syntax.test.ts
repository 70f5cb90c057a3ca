import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseHcl } from '../../../src/check/hcl/syntax/parse.ts';

const marked = (text, path?) =>
  parseHcl(text, path).problems.map(({ from, to, message }) => [text.slice(from, to), message]);

it.each([
  ['a = 1 b = 2', 'b', 'must end its line'],
  ['a = 1,\nb = 2', ',', 'separated by line ends'],
  ['a =\n1', '=', 'A value must follow'],
  ['a = 1 +\n2', '2', 'put it in parentheses'],
  ['a = b\n  ? 1 : 2', '?', 'put it in parentheses'],
  ['a = b ? 1 2', '2', 'two results'],
  ['"a" = 1', '"a"', 'has no quotes'],
  ['a: 1', ':', 'Write name = value'],
  ['a\n{\n}', '{', 'on the line of its header'],
  ['a { b {} }', 'b', 'one argument at most'],
  ['a "${b}" {}', '"${b}"', 'A label is plain text'],
  ['a {\n b = [1,\n', '[', 'never closed'],
  ['a = [1 2]', '2', 'A comma'],
  ['a = { b = 1 c = 2 }', 'c', 'a comma or a line end'],
  ['a = { b {} }', '{', 'key = value'],
  ['a = { for b in c : b }', '}', 'key => value'],
  ['a = [for b of c : b]', 'of', 'The word in'],
  ['a = 10.0.0.1', '10.0.0.1', 'Text goes in double quotes'],
  ['a = b.0.1', '0', 'in brackets'],
  ['a = “b”', '“', 'straight double quotes'],
  ['a = [1，2]', '，', 'full-width'],
  ['\u00a0 a = 1', '\u00a0', 'U+00A0 is not expected'],
  ['a = "C:\\data"', '\\d', 'not a valid escape'],
  ['a = "\\ud800"', '\\u', 'not a valid escape'],
  ['a = "b\r\nc = 1', '"b', 'not closed on its line'],
  ['a = "${}"', '}', 'is empty'],
  ['a = "%{http_code}"', 'http_code', 'use %%{'],
  ['a = "%{ for b in c }%{ endif }"', '%{ for b in c }', 'never closed by %{ endfor }'],
  ['a = "%{ else }"', '%{ else }', 'Nothing is open'],
  ['a = <<EOT\nb EOT\n', '<<EOT', 'heredoc is not closed'],
  ['a = <<EOT \nEOT\n', '<<', 'not even a space'],
  ['a = 1 /* b', '/*', 'comment is never closed'],
  ['{ "a": 1 }', '{', 'looks like JSON'],
])('in %j, marks %j and says "%s"', (text, place, words) => {
  expect(marked(text)).toEqual([[place, expect.stringContaining(words)]]);
});

it('goes on after a mistake only while the rest is clear', () => {
  expect(marked('variable "a"\nvariable "b"\n').map(([place]) => place)).toEqual(['"a"', '"b"']);
  expect(marked('locals\n  a = 1\n}\n').map(([place]) => place)).toEqual(['locals']);
});

it('places a mistake inside a JSON string', () => {
  const places = (text) => marked(text, 'a.tf.json').map(([place]) => place);
  expect(places('{"locals": {"a": "x ${1 2}"}}')).toEqual(['2']);
  expect(places('{"locals": {"a": "\\n${1 2}"}}')).toEqual(['"\\n${1 2}"']);
});

it('groups operators as JavaScript does, whose levels are the same', () => {
  const signs = ['||', '&&', '==', '!=', '<', '<=', '>', '>=', '+', '-', '*', '/', '%'];
  const compute = (code) => new Function(`return ${code}`)();
  const bracketed = (node) =>
    node.kind === 'literal' ? node.value : `(${node.operands.map(bracketed).join(` ${node.operator} `)})`;
  const pairs = fc.array(fc.tuple(fc.constantFrom(...signs), fc.nat(9)), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(pairs, (rest) => {
      const code = `7 ${rest.flat().join(' ')}`;
      expect(compute(bracketed(parseHcl(`a = ${code}`).body.attributes[0].value))).toBe(compute(code));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('reads back any text that is written with escapes', () => {
  const unit = fc.constantFrom(...'a "\\\n\t#{}~名😀', '${', '%{', '/*');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const written = JSON.stringify(text).replace(/[$%](?=\{)/g, '$&$&');
      expect(parseHcl(`a = ${written}`).body.attributes[0].value).toMatchObject({ value: text });
    }),
    { seed: 1, numRuns: 500 },
  );
});
