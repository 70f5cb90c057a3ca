import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { parseData } from '../../scripts/files/data-file.ts';
import type { InputError, Problem } from '../../scripts/files/problem.ts';
import { readYamlFile } from '../../scripts/files/yaml-file.ts';
import { temporaryFolder } from '../support/folders.ts';

const schema = z.strictObject({
  version: z.string(),
  parts: z
    .array(z.strictObject({ size: z.number(), colour: z.enum(['red', 'green']).optional() }))
    .optional(),
});

const read = (text: string | Buffer, name = 'a.yaml') =>
  readYamlFile(join(temporaryFolder({ [name]: text }), name), schema);

function problemsOf(text: string, name?: string) {
  try {
    read(text, name);
  } catch (error) {
    return (error as InputError).problems.map(({ line, path, message, hint }) => [line, path, message, hint]);
  }
  return [];
}

describe('readYamlFile', () => {
  test('reads the text of a scalar where text is wanted', () => {
    expect(read('version: 1.10\rparts: []\r').version).toBe('1.10');
    expect(read('<<: {version: 0755}').version).toBe('0755');
    expect(read('{"version": 2.0}', 'a.json').version).toBe('2.0');
    expect(read(Buffer.from('\ufeffversion: True\r\n', 'utf16le')).version).toBe('True');
  });

  test('reports every problem with its line, path and cause', () => {
    expect(problemsOf('parts:\n  - size: big\n    color: red\n  - size: 1\n    colour: gren\n')).toEqual([
      [1, 'version', 'This key is required.', undefined],
      [2, 'parts[0].size', 'Expected a number, found "big".', undefined],
      [3, 'parts[0].color', '"color" is not a known key.', 'Did you mean "colour"?'],
      [5, 'parts[1].colour', 'Expected red or green, found "gren".', 'Did you mean "green"?'],
    ]);
  });

  test('finds lines in JSON', () => {
    expect(problemsOf('{\n"version": "1",\n"parts": [\n{"size": null}]}', 'a.json')[0]?.slice(0, 2)).toEqual([
      4,
      'parts[0].size',
    ]);
    expect(problemsOf('{\n"version":\n}', 'a.json')[0]?.[0]).toBe(3);
  });

  test('refuses a repeated key, unless the caller takes it', () => {
    expect(problemsOf('version: a\nversion: b')).toEqual([
      [2, undefined, 'The key "version" is repeated.', undefined],
    ]);
    const repeats: Problem[] = [];
    const data = parseData('a: 1\na: 2', 'a.yaml', (problem) => repeats.push(problem));
    expect([data.value, data.lineOf(['a']), repeats.length]).toEqual([{ a: 2 }, 2, 1]);
  });

  test('gives an alias the latest anchor of its name, also one inside a merge', () => {
    const { value, textAt } = parseData('a: &x 1\nb: {<<: &m {c: &x 1.10}}\nd: *m\ne: *x', 'a.yaml');
    expect(value).toEqual({ a: 1, b: { c: 1.1 }, d: { c: 1.1 }, e: 1.1 });
    expect([textAt(['d', 'c']), textAt(['e'])]).toEqual(['1.10', '1.10']);
  });

  test('reads YAML that nests as deep as the limit', () => {
    expect(parseData(`${'- '.repeat(200)}a`, 'a.yaml').value.flat(200)).toEqual(['a']);
  });

  const aliases = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  test.each([
    ['expanding aliases', `a0: &a0 x\n${aliases.join('\n')}`, 'a.yaml', /alias/i],
    ['a second document', 'version: a\n---\nversion: b', 'a.yaml', /:2: .*several YAML documents/],
    ['an alias with no anchor', 'version: *a', 'a.yaml', /Unresolved alias/],
    ['tabs', 'parts:\n\t- size: 1', 'a.yaml', /:2: .*tab/],
    ['no-break spaces', 'parts:\n\u00a0\u00a0size: 1', 'a.yaml', /:2: .*non-breaking/],
    ['an empty file', '', 'a.yaml', /is empty/],
    ['an alias of itself', 'a: &a [*a]', 'a.yaml', /nests deeper/],
    ['deep YAML', '['.repeat(300) + ']'.repeat(300), 'a.yaml', /nests deeper/],
    ['very deep YAML', '['.repeat(20_000) + ']'.repeat(20_000), 'a.yaml', /nests deeper/],
    ['very deep JSON', '['.repeat(100_000) + ']'.repeat(100_000), 'a.json', /nests deeper/],
  ])('refuses %s', (_, text, name, cause) => {
    expect(() => read(text, name)).toThrow(cause);
  });
});
