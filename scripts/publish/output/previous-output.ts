import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentHash } from '../../files/content-hash.ts';
import { InputError } from '../../files/problem.ts';
import type { OutputFile } from '../output-file.ts';
import type { FileRecord } from './folder-writer.ts';

/** Lists what a build wrote. It lives in the folder itself, so it moves and survives with it. */
export const MANIFEST = '.stackdex-files';

export interface Inspection {
  root: string;
  /** Files that are still as a build wrote them. */
  own: Map<string, FileRecord>;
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

/** An output folder as a build finds it. Each folder at its top is inspected when it is first asked about. */
export class PreviousOutput {
  readonly #found: Inspection;
  readonly #unvisited = new Set<string>();
  readonly #listed: ReadonlyMap<string, FileRecord>;
  readonly #writtenAt: number;

  constructor(root: string) {
    const rootStats = lstatSync(root, { throwIfNoEntry: false });
    if (rootStats && !rootStats.isDirectory()) {
      throw new InputError({
        file: root,
        message: 'This is not a plain folder.',
        hint: 'Move it, or choose another --out.',
      });
    }
    const written = lstatSync(join(root, MANIFEST), { throwIfNoEntry: false });
    this.#found = { root, own: new Map(), foreign: [] };
    this.#listed = written ? readManifest(join(root, MANIFEST)) : new Map();
    this.#writtenAt = written?.mtimeMs ?? 0;
    if (rootStats) this.#visit('');
  }

  /** The file at this path, if it is still as a build wrote it. */
  ownFile(path: string): FileRecord | undefined {
    const top = path.slice(0, path.indexOf('/') + 1);
    if (this.#unvisited.delete(top)) this.#visit(top);
    return this.#found.own.get(path);
  }

  inspectAll(): Inspection {
    for (const top of this.#unvisited) this.#visit(top);
    this.#unvisited.clear();
    return this.#found;
  }

  #visit(folder: string): void {
    const { root, own, foreign } = this.#found;
    const children = readdirSync(`${root}/${folder}`, { withFileTypes: true });
    if (folder && children.length === 0) foreign.push(folder);
    for (const child of children) {
      const path = folder + child.name;
      const record = child.isFile() ? this.#listed.get(path) : undefined;
      if (child.isDirectory() && folder === '') this.#unvisited.add(`${path}/`);
      else if (child.isDirectory()) this.#visit(`${path}/`);
      else if (record && this.#isIntact(record)) own.set(path, record);
      else if (path !== MANIFEST) foreign.push(path);
    }
  }

  /** The manifest is written last, so only a file that is newer needs to be read. */
  #isIntact(record: FileRecord): boolean {
    const file = `${this.#found.root}/${record.path}`;
    const { size, mtimeMs } = lstatSync(file);
    return (
      size === record.size && (mtimeMs < this.#writtenAt || contentHash(readFileSync(file)) === record.hash)
    );
  }
}
