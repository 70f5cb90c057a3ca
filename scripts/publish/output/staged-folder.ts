import { existsSync, lstatSync, mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../files/problem.ts';
import type { OutputFile } from '../output-file.ts';
import { type FileRecord, FolderWriter } from './folder-writer.ts';
import { inspectOutput, manifestFile, type PreviousOutput } from './previous-output.ts';

const MOST_CLASHES_NAMED = 20;

/** The next version of an output folder, made beside it and swapped in when it is whole. */
export class StagedFolder {
  readonly records = new Map<string, FileRecord>();
  readonly #writer: FolderWriter;
  readonly #previous: PreviousOutput;

  constructor(stagingRoot: string, finalRoot: string) {
    this.#writer = new FolderWriter(stagingRoot);
    this.#previous = inspectOutput(finalRoot);
  }

  get root(): string {
    return this.#writer.root;
  }

  write(file: OutputFile): FileRecord {
    return this.adopt(this.#writer.write(file));
  }

  /** Counts in a file that another thread has written here. */
  adopt(record: FileRecord): FileRecord {
    this.records.set(record.path, record);
    return record;
  }

  share(from: StagedFolder, record: FileRecord): void {
    this.#writer.share(from.root, record.path);
    this.adopt(record);
  }

  /** Takes files over from the previous output, if all of them are still there unchanged. */
  reuse(records: readonly FileRecord[]): boolean {
    if (!records.every(({ path, hash }) => this.#previous.own.get(path)?.hash === hash)) return false;
    for (const record of records) {
      this.#writer.share(this.#previous.root, record.path);
      this.adopt(record);
    }
    return true;
  }

  /** Carries over what the user keeps in the folder, such as a CNAME file, and lists the build's own files. */
  seal(): void {
    const { root, foreign } = this.#previous;
    const clashes = foreign.filter((path) => !path.endsWith('/') && existsSync(join(this.root, path)));
    if (clashes.length > 0) {
      const message =
        'The build would replace this file, which it did not write or which has been changed since.';
      const problems = clashes
        .slice(0, MOST_CLASHES_NAMED)
        .map((path) => ({ file: join(root, path), message }));
      throw new InputError([
        ...problems,
        { message: 'Nothing was changed.', hint: 'Move such files away, or choose another --out.' },
      ]);
    }
    for (const path of foreign) {
      const from = join(root, path);
      if (path.endsWith('/')) mkdirSync(join(this.root, path), { recursive: true });
      else if (lstatSync(from).isSymbolicLink()) symlinkSync(readlinkSync(from), this.#writer.prepare(path));
      else this.#writer.share(root, path);
    }
    this.#writer.write(manifestFile(this.records.values()));
  }
}
