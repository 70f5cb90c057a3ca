import { constants, copyFileSync, linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { contentHash } from '../../files/content-hash.ts';
import type { OutputFile } from '../output-file.ts';

export interface FileRecord {
  path: string;
  size: number;
  hash: string;
}

export function recordOf({ path, content }: OutputFile): FileRecord {
  return { path, size: Buffer.byteLength(content), hash: contentHash(content) };
}

/** Fills a new folder. It fails on a path that is written twice, so no page can silently replace another. */
export class FolderWriter {
  readonly root: string;
  readonly #folders = new Set<string>();

  constructor(root: string) {
    this.root = root;
  }

  write(file: OutputFile, record?: FileRecord): FileRecord {
    writeFileSync(this.prepare(file.path), file.content, { flag: 'wx' });
    return record ?? recordOf(file);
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
