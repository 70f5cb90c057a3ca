import { existsSync, lstatSync, mkdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { contentHash } from '../../files/content-hash.ts';
import { InputError } from '../../files/problem.ts';
import type { OutputFile } from '../output-file.ts';
import { differences } from './differences.ts';
import { encode } from './encode.ts';
import { type FileRecord, FolderWriter, recordOf } from './folder-writer.ts';
import { MANIFEST, manifestFile, PreviousOutput } from './previous-output.ts';

const MOST_CLASHES_NAMED = 20;
/** Exchanging single files is less brief than exchanging the folder, so each has to save this many links. */
const LINKS_WORTH_AN_EXCHANGE = 100;

/** The next version of an output folder, made beside it. Only what differs is written at first. */
export class StagedFolder {
  readonly records = new Map<string, FileRecord>();
  readonly #writer: FolderWriter;
  readonly #finalRoot: string;
  /** Unchanged files, which so far lie only in the previous output. */
  readonly #kept = new Set<string>();
  #inspected: PreviousOutput | undefined;

  constructor(stagingRoot: string, finalRoot: string) {
    this.#writer = new FolderWriter(stagingRoot);
    this.#finalRoot = finalRoot;
  }

  /** Read on first use, so that `serve` shows a changed page sooner. */
  get #previous(): PreviousOutput {
    this.#inspected ??= new PreviousOutput(this.#finalRoot);
    return this.#inspected;
  }

  get isFirst(): boolean {
    return !existsSync(this.#finalRoot);
  }

  get root(): string {
    return this.#writer.root;
  }

  /** A file that has not changed is kept, which is quicker and leaves its date for tools that sync by it. */
  write({ path, content }: OutputFile, known?: FileRecord): FileRecord {
    const file = { path, content: known ? content : encode(content) };
    const record = known ?? recordOf(file);
    return this.#hadBefore(record) ? this.#keep(record) : this.adopt(this.#writer.write(file, record));
  }

  /** Counts in a file that another thread or program has written here. */
  adopt(record: FileRecord): FileRecord {
    if (this.records.has(record.path)) throw new Error(`${record.path} was made twice`);
    this.records.set(record.path, record);
    return record;
  }

  /** Takes a file that the other folder has at the same path. */
  share(from: StagedFolder, record: FileRecord): FileRecord {
    if (this.#hadBefore(record)) return this.#keep(record);
    this.#writer.share(from.#kept.has(record.path) ? from.#finalRoot : from.root, record.path);
    return this.adopt(record);
  }

  /** Whether the previous output has this very file, unchanged. */
  #hadBefore({ path, hash }: Omit<FileRecord, 'size'>): boolean {
    return this.#previous.ownFile(path)?.hash === hash;
  }

  /** The content of a file of the previous output, if it is that very file. It needs no inspection of the folder. */
  readBefore({ path, hash }: Omit<FileRecord, 'size'>): Buffer | undefined {
    const file = join(this.#finalRoot, path);
    const content = lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
    return content && contentHash(content) === hash ? content : undefined;
  }

  /** Keeps these files if the previous output has them all, and else none. */
  keepAll(records: readonly FileRecord[]): boolean {
    if (!records.every((record) => this.#hadBefore(record))) return false;
    for (const record of records) this.#keep(record);
    return true;
  }

  #keep(record: FileRecord): FileRecord {
    this.#kept.add(record.path);
    return this.adopt(record);
  }

  /** Brings in the unchanged files, so that the staged folder has all of the build's. */
  gather(): void {
    for (const path of this.#kept) this.#writer.share(this.#finalRoot, path);
    this.#kept.clear();
  }

  /** Lists the build's own files, and gives the paths to exchange: a few of a large folder, or else `.` for all of it. */
  seal(): string[] {
    const paths = this.#kept.size > 0 ? differences(this.#previous.inspectAll(), this.records) : undefined;
    const isSmallChange = paths !== undefined && paths.length * LINKS_WORTH_AN_EXCHANGE < this.#kept.size;
    if (!isSmallChange) {
      this.gather();
      this.#carryOverForeign();
    }
    this.#writer.write(manifestFile(this.records.values()));
    return isSmallChange ? [...paths, MANIFEST] : ['.'];
  }

  /** What the user keeps in the folder, such as a CNAME file. */
  #carryOverForeign(): void {
    const { root, foreign } = this.#previous.inspectAll();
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
  }
}
