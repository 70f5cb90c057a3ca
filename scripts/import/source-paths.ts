// What a SOURCE argument names. The quick commands load this, so it imports nothing heavy.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { installationPath } from '../files/installation.ts';
import { isPackage } from './package/open-package.ts';

export const SHIPPED_PACKAGE = installationPath('lib/builtin');

const INFO_FILES = ['catalog.yaml', 'catalog.yml'];

export interface SourceArgument {
  /** From `ID=SOURCE`. */
  id?: string;
  location: string;
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

const isVisible = (name: string): boolean => !name.startsWith('.') && name !== 'node_modules';

/** Sorted. Linked folders are not followed, so the walk ends. */
export function listFiles(folder: string, into: string[] = []): string[] {
  const children = isFolder(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  // `join` would normalise the folder again for each of thousands of files.
  const prefix = join(folder, '_').slice(0, -1);
  for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (!isVisible(child.name)) continue;
    const path = prefix + child.name;
    if (child.isDirectory()) listFiles(path, into);
    else if (child.isFile() || (existsSync(path) && statSync(path).isFile())) into.push(path);
  }
  return into;
}

export function infoFileOf(folder: string): string | undefined {
  return INFO_FILES.map((name) => join(folder, name)).find((file) => existsSync(file));
}

/** The folder itself when it is a catalog, else the catalogs directly inside it. */
export function catalogFoldersAt(path: string): string[] {
  if (!isFolder(path)) return INFO_FILES.includes(basename(path)) ? [dirname(path)] : [];
  if (infoFileOf(path)) return [path];
  const children = readdirSync(path).filter(isVisible).sort();
  return children.map((name) => join(path, name)).filter(infoFileOf);
}

/** A built package, named directly or by the `--out` folder that holds it. */
export function packageAt(path: string): string | undefined {
  return [path, join(path, 'package')].find((folder) => isFolder(folder) && isPackage(folder));
}

function lastChange(folder: string): number {
  const files = listFiles(folder);
  return [...new Set(files.map(dirname)), ...files].reduce(
    (latest, path) => Math.max(latest, statSync(path).mtimeMs),
    0,
  );
}

/** The shipped catalogs are also kept as a package, which opens much faster than their YAML. */
export function prebuiltPackageFor(location: string): string | undefined {
  const content = installationPath('content');
  if (location !== 'builtin' && resolve(location) !== content) return undefined;
  const prebuilt = packageAt(SHIPPED_PACKAGE);
  if (!prebuilt) return undefined;
  // Only a checkout's content is edited, and an installer's file times mean nothing.
  const isStale = existsSync(installationPath('.git')) && lastChange(content) > statSync(prebuilt).mtimeMs;
  return isStale ? undefined : prebuilt;
}

export function parseSourceArguments(args: readonly string[] | undefined): SourceArgument[] {
  if (!args?.length) return [{ location: catalogFoldersAt('content').length > 0 ? 'content' : 'builtin' }];
  return args.map((argument) => {
    const [, id, location] = /^([\p{L}\p{N}_][\p{L}\p{N}_.-]*)=(.+)$/su.exec(argument) ?? [];
    return location && !existsSync(argument) ? { id, location } : { location: argument };
  });
}
