import { closeSync, openSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentHash } from './content-hash.ts';
import { installationPath } from './installation.ts';

/** Changes whenever the product is compiled or installed anew. The compiler loads this module before there is one. */
let product: string | undefined;

/** One long text would be slow: a single character beyond Latin-1 doubles the size of all of it. */
const ITEMS_PER_LINE = 16;
/** Writing a cache costs more than making fewer items than these again. */
const MISSES_WORTH_SAVING = 50;

const parseLine = <Item>(line: Buffer): Item[] => JSON.parse(line.toString());

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    // A missing or damaged cache only means more work.
    return undefined;
  }
}

/** A list kept between builds. It comes back only to the same product, with the same inputs. */
export class BuildCache<Item> {
  readonly #file: string;
  readonly #key: string;

  constructor(folder: string, name: string, inputs: unknown) {
    product ??= String(statSync(installationPath('lib/cli.js')).ctimeMs);
    this.#file = join(folder, `${name}.jsonl`);
    this.#key = contentHash(
      product + JSON.stringify(inputs, (_, value) => (value instanceof Map ? [...value] : value)),
    );
  }

  read(): Item[] {
    return orNothing(() => this.#lines().flatMap(parseLine<Item>)) ?? [];
  }

  /** A function that gives the item at a position, for a list of which few items are needed. */
  readLazily(): (position: number) => Item | undefined {
    const lines = orNothing(() => this.#lines()) ?? [];
    const parsed: (Item[] | undefined)[] = [];
    return (position) => {
      const line = Math.floor(position / ITEMS_PER_LINE);
      parsed[line] ??= orNothing(() => parseLine(lines[line] as Buffer));
      return parsed[line]?.[position % ITEMS_PER_LINE];
    };
  }

  #lines(): Buffer[] {
    const bytes = readFileSync(this.#file);
    if (bytes.toString('utf8', 0, this.#key.length) !== this.#key) return [];
    const lines: Buffer[] = [];
    for (let start = this.#key.length + 1; start < bytes.length; ) {
      const end = bytes.indexOf('\n', start) + 1 || bytes.length;
      lines.push(bytes.subarray(start, end));
      start = end;
    }
    return lines;
  }

  /** Writes the items if enough of them were missing. */
  refresh(misses: number, items: () => readonly Item[]): void {
    if (misses >= MISSES_WORTH_SAVING) this.write(items());
  }

  write(items: readonly Item[]): void {
    // Two builds may save at once.
    const draft = `${this.#file}.${process.pid}`;
    const file = openSync(draft, 'w');
    try {
      writeFileSync(file, `${this.#key}\n`);
      for (let start = 0; start < items.length; start += ITEMS_PER_LINE)
        writeFileSync(file, `${JSON.stringify(items.slice(start, start + ITEMS_PER_LINE))}\n`);
    } catch (error) {
      rmSync(draft);
      // A source may nest deeper than JSON.stringify can follow, in a part that no importer reads.
      if (error instanceof RangeError) return;
      throw error;
    } finally {
      closeSync(file);
    }
    renameSync(draft, this.#file);
  }
}
