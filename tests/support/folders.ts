import { rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { folderWith } from './write-files.ts';

const made: string[] = [];

afterAll(() => {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** A folder holding the given files, removed when the test file ends. */
export function temporaryFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = folderWith(files);
  made.push(folder);
  return folder;
}
