import { expect, test, vi } from 'vitest';
import { checkHclSamples, rememberingParser } from '../../../src/check/hcl/samples.ts';
import { demo, parser } from './support.ts';

test('a prepared sample gets the same verdict, and its tree is used once', () => {
  const codes = [
    'resource "demo_network" "a" {\n  nme = "a"\n}\n',
    'resource "demo_network" "b" {\n  ...\n}\n',
  ];
  const parse = vi.fn(parser.parse);
  const remembering = rememberingParser({ parse });
  for (const code of codes) remembering.prepare(code);
  parse.mockClear();
  expect(checkHclSamples(codes, [demo], remembering)).toEqual(checkHclSamples(codes, [demo], parser));
  expect(parse).toHaveBeenCalledTimes(0);
  checkHclSamples(codes, [demo], remembering);
  expect(parse).toHaveBeenCalledTimes(2);
});
