import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type FileRecord, recordOf } from '../output/folder-writer.ts';

const INDEX_FILE = /^pagefind-entry\.json$|\.pf_\w+$/;
const ENGINE_FILE = /^pagefind(?:-worker)?\.js$|^wasm\./;

export interface PartFolder {
  outputPath: string;
  /** A language's first part serves Pagefind's engine for all. */
  hasEngine: boolean;
}

/** Removes what the site does not use of Pagefind's output, such as its user interfaces, and lists the rest. */
export function partFiles({ outputPath, hasEngine }: PartFolder): FileRecord[] {
  const paths: string[] = [];
  for (const child of readdirSync(outputPath, { withFileTypes: true })) {
    const { name } = child;
    const location = join(outputPath, name);
    if (child.isDirectory()) paths.push(...readdirSync(location).map((file) => `${name}/${file}`));
    else if (INDEX_FILE.test(name) || (hasEngine && ENGINE_FILE.test(name))) paths.push(name);
    else rmSync(location);
  }
  return paths.sort().map((path) => recordOf({ path, content: readFileSync(join(outputPath, path)) }));
}
