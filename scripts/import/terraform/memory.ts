// What one import keeps for the next, so that an edited page costs only its own entry.
import { statSync } from 'node:fs';
import type { ShapeTexts } from '../../../src/catalog/find-shapes.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { contentHash } from '../../files/content-hash.ts';
import { InputError } from '../../files/problem.ts';
import { readBytes } from '../../files/read-text.ts';
import type { BuiltEntry } from './merge/build-entry.ts';
import { typeKey } from './providers.ts';

/** Some disks keep times this coarsely, so a file as fresh could change again and look the same. */
const SETTLING_MS = 2000;

/** Values by key. Those that an import did not ask for are forgotten when the next begins. */
class Recent<Value> {
  #earlier = new Map<string, Value>();
  current = new Map<string, Value>();

  begin(): void {
    this.#earlier = this.current;
    this.current = new Map();
  }

  get isNew(): boolean {
    return this.#earlier.size === 0;
  }

  restore(values: Iterable<[string, Value]>): void {
    this.#earlier = new Map(values);
  }

  /** How many of these keys have a value that the last import did not have. */
  countNew(keys: readonly string[]): number {
    return keys.filter((key) => this.current.get(key) !== this.#earlier.get(key)).length;
  }

  recall(key: string): Value | undefined {
    return this.current.get(key) ?? this.#earlier.get(key);
  }

  use(key: string, refresh: (earlier: Value | undefined) => Value): Value {
    const value = refresh(this.recall(key));
    this.current.set(key, value);
    return value;
  }
}

export interface ReadFile {
  /** While it stays the same, so does the content. */
  stamp: string | undefined;
  digest: string;
  value: unknown;
}

export class ImportMemory {
  readonly shapeTexts: ShapeTexts = new WeakMap();
  /** By a key that stands for all that went into the entry. */
  readonly built = new Recent<BuiltEntry>();
  readonly files = new Recent<ReadFile>();
  readonly #entries = new Recent<Entry>();

  begin(): void {
    for (const recent of [this.built, this.files, this.#entries]) recent.begin();
  }

  /** Parses a file unless its content is as before. Each file must always be given the same `parse`. */
  read<Value>(file: string, parse: (bytes: Buffer, digest: string) => Value, maxBytes?: number): Value {
    return this.files.use(file, (earlier) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      const settled =
        stats !== undefined && Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > SETTLING_MS;
      const stamp = settled ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : undefined;
      if (earlier?.stamp !== undefined && earlier.stamp === stamp) return earlier;
      const bytes = readBytes(file, maxBytes);
      const digest = contentHash(bytes);
      return { stamp, digest, value: earlier?.digest === digest ? earlier.value : parse(bytes, digest) };
    }).value as Value;
  }

  /** The bytes of a file that `read` took for unchanged. */
  readAgain(file: string): Buffer {
    const bytes = readBytes(file);
    if (contentHash(bytes) === this.digest(file)) return bytes;
    throw new InputError({ file, message: 'The file changed while it was being read.', hint: 'Try again.' });
  }

  /** Stands for the content of a file that this import has read. */
  digest(file: string | undefined): string {
    return this.files.current.get(file ?? '')?.digest ?? '';
  }

  /** The object that the last import gave, if the entry is unchanged. Later stages then know it by identity. */
  stable(catalogId: string, entry: Entry): Entry {
    return this.#entries.use(`${catalogId}/${typeKey(entry.kind, entry.name)}`, (earlier) =>
      earlier && isSameJson(earlier, entry) ? earlier : entry,
    );
  }
}

/** The order of keys counts, as it does in the bytes that are published. */
function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, index) => isSameJson(item, b[index]))
    );
  }
  return isSameJson(Object.keys(a), Object.keys(b)) && isSameJson(Object.values(a), Object.values(b));
}

const MAX_MEMORIES = 4;
const memories = new Map<string, ImportMemory>();

/** Lends the memory of the last import of these paths in this process. An import that overlaps gets a new one. */
export async function withMemory<Result>(
  paths: readonly string[],
  runImport: (memory: ImportMemory) => Promise<Result>,
): Promise<Result> {
  const key = paths.join('\0');
  const memory = memories.get(key) ?? new ImportMemory();
  memories.delete(key);
  memory.begin();
  try {
    return await runImport(memory);
  } finally {
    memories.set(key, memory);
    for (const oldest of [...memories.keys()].slice(0, -MAX_MEMORIES)) memories.delete(oldest);
  }
}
