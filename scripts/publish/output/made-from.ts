import { BuildCache } from '../../files/build-cache.ts';
import type { DerivedFile } from '../output-file.ts';
import type { FileRecord } from './folder-writer.ts';
import type { StagedFolder } from './staged-folder.ts';

/** Which files the last build made from which inputs, so that the same inputs need no work. A hash stands for them. */
export class MadeFrom {
  readonly #folder: StagedFolder;
  readonly #cache: BuildCache<[string, FileRecord[]]>;
  readonly #earlier: Map<string, FileRecord[]>;
  readonly #current = new Map<string, FileRecord[]>();

  constructor(folder: StagedFolder, cacheFolder: string) {
    this.#folder = folder;
    this.#cache = new BuildCache(cacheFolder, 'made-from', null);
    this.#earlier = new Map(this.#cache.read());
  }

  /** Keeps the files of these inputs, if the previous output has them all. */
  keep(inputs: string): FileRecord[] | undefined {
    const files = this.#earlier.get(inputs);
    if (!files?.every((file) => this.#folder.hadBefore(file))) return undefined;
    for (const file of files) this.#folder.keep(file);
    return this.note(inputs, files);
  }

  note(inputs: string, files: FileRecord[]): FileRecord[] {
    this.#current.set(inputs, files);
    return files;
  }

  write({ inputs, make }: DerivedFile): void {
    if (!this.keep(inputs)) this.note(inputs, [this.#folder.write(make())]);
  }

  save(): void {
    this.#cache.write([...this.#current]);
  }
}
