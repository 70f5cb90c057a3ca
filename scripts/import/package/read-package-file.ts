import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isInside } from '../../files/is-inside.ts';
import { InputError } from '../../files/problem.ts';
import { MEGABYTE, readText } from '../../files/read-text.ts';

const MAX_FILE_SIZE = 256 * MEGABYTE;

export const REBUILD_HINT = 'The package is damaged, or from a later Stackdex. Build or install it again.';

/** Reads JSON at a path that the package gave, and that may not leave it, by its spelling or through a link. */
export function readPackageFile(folder: string, path: string): unknown {
  const file = join(folder, path);
  const leaves =
    !isInside(folder, resolve(folder, path)) ||
    (existsSync(file) && !isInside(realpathSync.native(folder), realpathSync.native(file)));
  if (leaves) {
    const message = `${JSON.stringify(path)} leads out of the package.`;
    throw new InputError({ file: folder, message, hint: REBUILD_HINT });
  }
  if (!existsSync(file)) throw new InputError({ file, message: 'The file is missing.', hint: REBUILD_HINT });
  const text = readText(file, MAX_FILE_SIZE);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `This is not JSON: ${(cause as Error).message}`;
    throw new InputError({ file, message, hint: REBUILD_HINT }, { cause });
  }
}
