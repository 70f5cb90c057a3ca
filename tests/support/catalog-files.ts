import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

/** The files of a small hand-written catalog folder. */
export function catalogFiles(entries: { name: string; kind?: string; [key: string]: unknown }[], info = {}) {
  const catalog = {
    formatVersion: 1,
    id: 'demo',
    title: { en: 'Demo' },
    dialect: 'aos',
    languages: ['en'],
    ...info,
  };
  return Object.fromEntries([
    ['catalog.yaml', JSON.stringify(catalog)],
    ...entries.map(({ kind = 'element', ...entry }, index) => [
      `${kind}s/${index}.json`,
      JSON.stringify({ kind, ...entry }),
    ]),
  ]) as Record<string, string>;
}

/** A hash of each file that a build published. */
export function publishedHashes(out: string) {
  const files = globSync(['site/**', 'package/**'], { cwd: out, dot: true }).sort();
  return Object.fromEntries(files.map((file) => [file, hash('sha1', readFileSync(join(out, file)))]));
}
