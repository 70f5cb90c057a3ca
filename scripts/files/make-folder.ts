import { existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** For a folder that the user names. Node's own recursive mkdir never returns where a system such as /proc refuses one. */
export function makeFolder(path: string): void {
  const folder = resolve(path);
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another build may have made it meanwhile.
    if (!existsSync(folder)) throw error;
  }
}
