import { existsSync, lstatSync, mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../files/problem.ts';
import type { OutputFile } from '../output-file.ts';
import { type FileRecord, FolderWriter, recordOf } from './folder-writer.ts';
import { inspectOutput, manifestFile, type PreviousOutput } from './previous-output.ts';

const MOST_CLASHES_NAMED = 20;

/** The next version of an output folder, made beside it and swapped in when it is whole. */
export class StagedFolder {
  readonly records = new Map<string, FileRecord>();
  readonly #writer: FolderWriter;
  readonly #finalRoot: string;
  #inspected: PreviousOutput | undefined;

  constructor(stagingRoot: string, finalRoot: string) {
    this.#writer = new FolderWriter(stagingRoot);
    this.#finalRoot = finalRoot;
  }

  /** Read on first use, so that `serve` need not wait for the package before it shows a page. */
  get #previous(): PreviousOutput {
    this.#inspected ??= inspectOutput(this.#finalRoot);
    return this.#inspected;
  }

  get root(): string {
    return this.#writer.root;
  }

  /** A file that has not changed is taken over, which is quicker and keeps its date for tools that sync by it. */
  write(file: OutputFile, record = recordOf(file)): FileRecord {
    return this.hadBefore(record) ? this.reuse(record) : this.adopt(this.#writer.write(file, record));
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

  /** Whether the previous output has this very file, unchanged. */
  hadBefore({ path, hash }: FileRecord): boolean {
    return this.#previous.own.get(path)?.hash === hash;
  }

  reuse(record: FileRecord): FileRecord {
    this.#writer.share(this.#previous.root, record.path);
    return this.adopt(record);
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
