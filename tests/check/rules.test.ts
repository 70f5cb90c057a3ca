import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { ALL_RULES } from '../../src/check/all-rules.ts';
import { projectRoot } from '../support/cli.ts';

test('docs/rules.md gives every rule, with its meaning', () => {
  const rows = [
    ...readFileSync(`${projectRoot}/docs/rules.md`, 'utf8').matchAll(/^\| `(.+?)` +\| (.+) \|$/gm),
  ];
  expect(rows.map(([, id]) => id).sort()).toEqual(Object.keys(ALL_RULES).sort());
  for (const [, id, entry] of rows) expect(entry).toContain(ALL_RULES[id]);
});

test('every rule that the code reports is registered', () => {
  const code = globSync('src/check/**/*.ts', { cwd: projectRoot, absolute: true }).map((file) =>
    readFileSync(file, 'utf8'),
  );
  const reported = [
    ...code.join('').matchAll(/(?:\.(?:error|warning)\(\s*|\.report\([^,]+,\s*|\brule(?::| =) )'([a-z-]+)'/g),
  ];
  expect(reported.length).toBeGreaterThan(40);
  expect(reported.map(([, id]) => id).filter((id) => !(id in ALL_RULES))).toEqual([]);
});
