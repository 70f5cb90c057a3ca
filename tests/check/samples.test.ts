import { expect, test } from 'vitest';
import { checkSamples } from '../../src/check/samples.ts';
import { catalogs, withBox } from './blueprint/fixture.ts';

test('each sample goes to the checker of its language, and keeps its place', async () => {
  const samples = [
    { language: 'HCL', code: 'locals {' },
    { language: 'sh', code: 'ls' },
    { language: 'yaml', code: withBox('size: 0') },
    { language: 'terraform', code: 'variable "a" {}' },
    { language: 'yml', code: withBox('') },
  ];
  const verdicts = checkSamples(samples, catalogs);
  expect(verdicts.map(({ status }) => status)).toEqual(['broken', 'unchecked', 'broken', 'valid', 'valid']);
});
