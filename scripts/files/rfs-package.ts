import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { CatalogView } from '../../src/catalog/view.ts';
import {
  checkPackage,
  isReadByRfs,
  type PackageResult,
  type RfsPackage,
} from '../../src/check/hcl/rfs/package.ts';
import { MEGABYTE, readBytes } from './read-text.ts';
import { readZip } from './read-zip.ts';

const MAX_FILE_BYTES = 16 * MEGABYTE;

/** Checks a zip, or a folder as if it were zipped. A single template is checked with its folder's other templates. */
export function checkRfsPackage(path: string, catalogs: readonly CatalogView[]): PackageResult {
  return checkPackage(readPackage(path), catalogs);
}

function readPackage(path: string): RfsPackage {
  if (statSync(path).isDirectory()) return readFolder(path, ['**', '.extension/*', '.extension/.rfs.json']);
  if (!/\.zip$/i.test(path)) return readFolder(dirname(path), ['*.{tf,tf.json}'], true);
  const zip = readBytes(path, MAX_FILE_BYTES);
  return { path, packedSize: zip.length, ...readZip(zip, isReadByRfs) };
}

/** Hidden files, such as those of Git and of Terraform itself, are taken to be left out of the zip. */
function readFolder(folder: string, patterns: string[], loose = false): RfsPackage {
  const entries = globSync(patterns, {
    cwd: folder,
    expandDirectories: false,
    ignore: ['**/node_modules/**'],
  })
    .sort()
    .map((path) => ({
      path,
      size: statSync(join(folder, path)).size,
      bytes: isReadByRfs(path) ? readBytes(join(folder, path), MAX_FILE_BYTES) : undefined,
    }));
  return { path: folder, entries, loose };
}
