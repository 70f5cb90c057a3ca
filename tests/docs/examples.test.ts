import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, it } from 'vitest';
import { projectRoot } from '../support/cli.ts';
import { faultsOfPage } from './run-page.ts';

describe('the examples of', () => {
  for (const page of globSync(['README.md', 'docs/**/*.md'], { cwd: projectRoot }).sort()) {
    it(page, { timeout: 600_000 }, () => {
      expect(faultsOfPage(readFileSync(join(projectRoot, page), 'utf8')).join('\n\n')).toBe('');
    });
  }
});

describe('the example runner', () => {
  const page = (...fences) => fences.map(([info, code]) => `~~~${info}\n${code}\n~~~\n`).join('\n');

  it('passes files, statuses and output from one example to the next', () => {
    const markdown = page(
      ['yaml file=in/a.yaml', 'one: 1\ntwo: 2\nthree: 3'],
      ['sh exit=3', 'cat in/a.yaml\nexit 3'],
      ['text output', 'one: ...\n...\nthree: 3'],
      ['sh skip="it never ends"', 'sleep 1000'],
    );
    expect(faultsOfPage(markdown)).toEqual([]);
  });

  it.each([
    ['exit status 1', ['sh', 'false\ntrue']],
    ['exit status 1', ['js', 'throw new Error()']],
    ['not assignable', ['ts', 'export const a: number = "a";']],
    ['"a" was not printed', ['sh', 'echo a; echo b'], ['text output', 'b\na']],
    ['it cannot be run', ['yaml', 'a: 1']],
    ['no later example uses', ['yaml file=a.yaml', 'a: 1']],
    ['skip needs a reason', ['sh skip', 'true']],
    ['unknown mark', ['sh skipp', 'true']],
  ])('reports %s', (fault, ...fences) => {
    expect(faultsOfPage(page(...fences))).toEqual([expect.stringContaining(fault)]);
  });
});
