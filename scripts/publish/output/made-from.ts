import { BuildCache } from '../../files/build-cache.ts';
import { type DerivedFile, made, type OutputFile } from '../output-file.ts';
import type { FileRecord } from './folder-writer.ts';
import type { StagedFolder } from './staged-folder.ts';

/** Which files the last build made from which inputs, so that the same inputs need no work. A hash stands for them. */
export class MadeFrom {
  readonly #cache: BuildCache<[string, FileRecord[]]>;
  readonly #earlier: Map<string, FileRecord[]>;
  readonly #current = new Map<string, FileRecord[]>();

  constructor(cacheFolder: string) {
    this.#cache = new BuildCache(cacheFolder, 'made-from', null);
    this.#earlier = new Map(this.#cache.read());
  }

  /** Keeps the files of these inputs, if the previous output has them all. */
  keep(folder: StagedFolder, inputs: string): FileRecord[] | undefined {
    const files = this.#earlier.get(inputs);
    return files && folder.keepAll(files) ? this.note(inputs, files) : undefined;
  }

  note(inputs: string, files: FileRecord[]): FileRecord[] {
    this.#current.set(inputs, files);
    return files;
  }

  write(folder: StagedFolder, file: OutputFile | DerivedFile): FileRecord {
    if ('content' in file) return folder.write(file);
    const inputs = `${file.path} ${file.inputs}`;
    const [record] = this.keep(folder, inputs) ?? this.note(inputs, [folder.write(made(file))]);
    return record as FileRecord;
  }

  save(): void {
    this.#cache.write([...this.#current]);
  }
}
