import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// A package can resolve its own name, which works from the source and from the compiled files alike.
const root = dirname(createRequire(import.meta.url).resolve('stackdex/package.json'));

/** A path inside the installed product. It is only ever read. */
export function installationPath(...parts: string[]): string {
  return join(root, ...parts);
}
