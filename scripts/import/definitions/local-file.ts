import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { isInside } from '../../files/is-inside.ts';
import type { Source } from '../importer.ts';

export type LocalFile = { file: string } | { refusal: string };

export function folderOf(source: Source): string {
  return statSync(source.path).isDirectory() ? source.path : dirname(source.path);
}

/** Finds the file that another names. Its text may be published, so it must lie in one of the given folders. */
export function localFile(address: string, fromFile: string, folders: readonly string[]): LocalFile {
  if (/^(?:[a-z][a-z\d+.-]*:)?\/\//i.test(address)) return { refusal: 'remote files are never fetched' };
  const outside = { refusal: "it lies outside the source's folder" };
  const file = isAbsolute(address) ? address : join(dirname(fromFile), address);
  if (!folders.some((folder) => isInside(folder, file))) return outside;
  if (!existsSync(file) || !statSync(file).isFile()) return { refusal: 'there is no such file' };
  const target = realpathSync(file);
  return folders.some((folder) => isInside(realpathSync(folder), target)) ? { file } : outside;
}
