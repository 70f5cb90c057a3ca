import { constants, copyFileSync, linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { contentHash } from '../../files/content-hash.ts';
import type { OutputFile } from '../output-file.ts';
import { encode } from './encode.ts';

export interface FileRecord {
  path: string;
  size: number;
  hash: string;
}

export function recordOf({ path, content }: OutputFile): FileRecord {
  const bytes = encode(content);
  return { path, size: bytes.length, hash: contentHash(bytes) };
}

/** Fills a new folder. It fails on a path that is written twice, so no page can silently replace another. */
export class FolderWriter {
  readonly root: string;
  readonly #folders = new Set<string>();

  constructor(root: string) {
    this.root = root;
  }

  write({ path, content }: OutputFile, record?: FileRecord): FileRecord {
    const bytes = encode(content);
    writeFileSync(this.prepare(path), bytes, { flag: 'wx' });
    return record ?? recordOf({ path, content: bytes });
  }

  /** Takes the file at the same path in another folder, without copying its bytes where the disk allows. */
  share(fromRoot: string, path: string): void {
    const [from, to] = [`${fromRoot}/${path}`, this.prepare(path)];
    try {
      linkSync(from, to);
    } catch {
      // FAT disks and some network shares have no hard links.
      copyFileSync(from, to, constants.COPYFILE_EXCL);
    }
  }

  /** Makes the folder for a path, and gives the whole path. */
  prepare(path: string): string {
    const file = `${this.root}/${path}`;
    const folder = dirname(file);
    if (!this.#folders.has(folder)) {
      mkdirSync(folder, { recursive: true });
      this.#folders.add(folder);
    }
    return file;
  }
}
