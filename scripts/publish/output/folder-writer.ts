import { hash } from 'node:crypto';
import { constants, copyFileSync, linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OutputFile } from '../output-file.ts';

export interface FileRecord {
  path: string;
  size: number;
  hash: string;
}

export function contentHash(content: string | Uint8Array): string {
  return hash('sha256', content, 'hex').slice(0, 20);
}

/** Fills a new folder. It fails on a path that is written twice, so no page can silently replace another. */
export class FolderWriter {
  readonly root: string;
  readonly #folders = new Set<string>();

  constructor(root: string) {
    this.root = root;
  }

  write({ path, content }: OutputFile): FileRecord {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    writeFileSync(this.prepare(path), bytes, { flag: 'wx' });
    return { path, size: bytes.length, hash: contentHash(bytes) };
  }

  /** Takes the file at the same path in another folder, without copying its bytes where the disk allows. */
  share(fromRoot: string, path: string): void {
    const [from, to] = [join(fromRoot, path), this.prepare(path)];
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
