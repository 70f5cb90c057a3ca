import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseHcl } from '../../../src/check/hcl/syntax/parse.ts';
import { INVALID } from './invalid-cases.ts';
import { check, filesOf, kinds, plan } from './support.ts';
import { VALID } from './valid-cases.ts';
import { VALUES } from './value-cases.ts';

const SETTINGS = { seed: 1, numRuns: 500 };
const SOURCES = [
  ...VALID,
  ...INVALID.map(([, files]) => files),
  ...VALUES.map(([text]) => `output "o" {\nvalue = ${text}\n}`),
].map((files) => filesOf(files)[0]);
const PIECES = [
  ...'{}[]()"\n,.=?:*\\#\0名',
  '${',
  '%{',
  '<<A\n',
  '...',
  'null',
  'for ',
  '__proto__',
  'constructor',
  '[*]',
  '\ud800',
];
const lines = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');

describe('any input', { timeout: 60_000 }, () => {
  it('is parsed, checked and planned without a failure', () => {
    const edit = fc.tuple(fc.nat(80), fc.nat(4), fc.constantFrom('', ...PIECES));
    const edited = fc.property(
      fc.constantFrom(...SOURCES),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      ({ path, text }, edits) => {
        const result = edits.reduce((text, [back, cut, insert]) => {
          const at = Math.max(0, text.length - back);
          return text.slice(0, at) + insert + text.slice(at + cut);
        }, text);
        parseHcl(result, path);
        expect(kinds(plan({ [path]: result }))).not.toContain('warning internal-failure');
      },
    );
    fc.assert(edited, SETTINGS);
  });

  it('keeps its findings when comments, blank lines and indents are added', () => {
    const sources = SOURCES.filter(
      ({ path, text }) => path.endsWith('.tf') && !/<<|#/.test(text) && parseHcl(text).problems.length === 0,
    );
    const lineEnd = fc.constantFrom('\n', '\r\n', ' # 注释 "{\n', ' // }\n\n', ' /* a\nb */\n\t');
    const harmless = fc.property(
      fc.constantFrom(...sources),
      fc.infiniteStream(lineEnd),
      ({ text }, ends) => {
        expect(kinds(check(text.replaceAll('\n', () => ends.next().value)))).toEqual(kinds(check(text)));
      },
    );
    fc.assert(harmless, SETTINGS);
  });
});

it('names the cause when lines end with CR alone, which would make one comment of the file', () => {
  expect(check({ 'main.tf': '# a\rlocals {}\r' }).findings).toMatchObject([
    { message: expect.stringContaining('CR alone') },
  ]);
});

describe('limits', { timeout: 60_000 }, () => {
  it.each([
    ['a large file', { 'main.tf': ' '.repeat(4 * 2 ** 20 + 1) }],
    ['deep brackets', `locals { a = ${'['.repeat(5000)}${']'.repeat(5000)} }`],
    ['deep blocks', `${'a {\n'.repeat(5000)}${'}\n'.repeat(5000)}`],
    ['deep signs', `locals { a = ${'-'.repeat(5000)}1 }`],
    ['deep conditions', `locals { a = ${'true ? 1 : '.repeat(5000)}1 }`],
    ['deep splats', `locals { a = []${'[*]'.repeat(5000)} }`],
    ['deep directives', `locals { a = "${'%{ if true }'.repeat(5000)}" }`],
    ['a long sum', `locals { a = ${'1 + '.repeat(501)}1 }`],
    ['sums inside sums', `locals { a = ${'('.repeat(100)}1${`${' + 1'.repeat(100)})`.repeat(100)} }`],
    ['deep JSON', { 'main.tf.json': '['.repeat(100_000) }],
  ])('refuses %s', (_, files) => {
    expect(kinds(check(files))).toEqual(['error limit']);
  });

  it('takes what is just inside the limits, however often it comes', () => {
    const sum = `${'('.repeat(190)}${'1 + '.repeat(500)}1${')'.repeat(190)}`;
    expect(plan(`output "o" { value = [${sum}, ${sum}] }`).outputs).toEqual({ o: [501, 501] });
  });

  it.each(['#', '/*', ' '])('reads a string with %j between many interpolations', (text) => {
    const { value } = parseHcl(`a = "${`\${1}${text}`.repeat(150_000)}"`).body.attributes[0];
    expect(value.parts).toHaveLength(300_000);
  });

  it('reports only the first error of a file full of them', () => {
    expect(kinds(check('} ] = ,\n'.repeat(50_000)))).toEqual(['error syntax']);
  });

  it.each([
    ['text', (name) => `"\${${name}}\${${name}}"`],
    ['a list', (name) => `[${name}, ${name}]`],
  ])('stops computing %s that doubles again and again', (_, double) => {
    const text = `locals {\nv0 = "a"\n${lines(60, (n) => `v${n + 1} = ${double(`local.v${n}`)}`)}\n}`;
    expect(new Set(kinds(plan(text)))).toEqual(new Set(['warning limit']));
  });

  it.each([' ', '\t', '\r\n'])('reads a long run of %j, and places what follows it', (space) => {
    const text = `locals {\n  a = (${space.repeat(500_000)}var.b)\n}\n`;
    const { value } = parseHcl(text).body.blocks[0].body.attributes[0];
    expect(value).toMatchObject({ inner: { from: text.indexOf('var.b'), to: text.indexOf(')') } });
  });

  it('stops nested loops', () => {
    const loop = (inner) => `length([for n in range(1000) : ${inner}])`;
    expect(kinds(check(`locals { a = ${loop(loop(loop(loop(1))))} }`))).toEqual(['warning limit']);
  });

  it('follows a chain of any length', () => {
    const text = `locals {\n${lines(5000, (n) => `v${n} = local.v${n + 1} + 1`)}\nv5000 = 0\n}\noutput "o" { value = local.v0 }`;
    expect(plan(text).outputs).toEqual({ o: 5000 });
  });
});
