import { lstatSync, readdirSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { contentHash } from '../../files/content-hash.ts';
import { InputError } from '../../files/problem.ts';
import type { OutputFile } from '../output-file.ts';
import type { FileRecord } from './folder-writer.ts';

/** Lists what a build wrote. It lives in the folder itself, so it moves and survives with it. */
export const MANIFEST = '.stackdex-files';

export interface PreviousOutput {
  root: string;
  /** The hash of each file that is still as a build wrote it. */
  own: Map<string, string>;
  /** Everything else: files, links and empty folders that the user added or changed. */
  foreign: string[];
}

export function manifestFile(records: Iterable<FileRecord>): OutputFile {
  const lines = [...records].map(({ path, size, hash }) => `${path}\t${size}\t${hash}\n`);
  return { path: MANIFEST, content: lines.sort().join('') };
}

function readManifest(file: string): Map<string, FileRecord> {
  const rows = readFileSync(file, 'utf8')
    .split('\n')
    .map((line) => line.split('\t'));
  return new Map(rows.map(([path = '', size, hash = '']) => [path, { path, size: Number(size), hash }]));
}

export function inspectOutput(root: string): PreviousOutput {
  const previous: PreviousOutput = { root, own: new Map(), foreign: [] };
  const rootStats = lstatSync(root, { throwIfNoEntry: false });
  if (!rootStats) return previous;
  if (!rootStats.isDirectory()) {
    throw new InputError({
      file: root,
      message: 'This is not a plain folder.',
      hint: 'Move it, or choose another --out.',
    });
  }

  const written = lstatSync(join(root, MANIFEST), { throwIfNoEntry: false });
  const listed = written ? readManifest(join(root, MANIFEST)) : new Map<string, FileRecord>();
  // The manifest is written last, so only a file that is newer needs to be read.
  const isIntact = (record: FileRecord, { size, mtimeMs }: Stats): boolean =>
    size === record.size &&
    (mtimeMs < (written?.mtimeMs ?? 0) || contentHash(readFileSync(join(root, record.path))) === record.hash);

  const visit = (folder: string): void => {
    const children = readdirSync(`${root}/${folder}`, { withFileTypes: true });
    if (folder && children.length === 0) previous.foreign.push(folder);
    for (const child of children) {
      const path = folder + child.name;
      const record = child.isFile() ? listed.get(path) : undefined;
      if (child.isDirectory()) visit(`${path}/`);
      else if (record && isIntact(record, lstatSync(`${root}/${path}`))) previous.own.set(path, record.hash);
      else if (path !== MANIFEST) previous.foreign.push(path);
    }
  };
  visit('');
  return previous;
}
