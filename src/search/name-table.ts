import { wordsOf } from './words.ts';

/** Words and terms are tracked as the bits of one integer. */
export const MAX_WORDS = 30;

/**
 * Distinct names, laid out so that one scan of `text` finds a term in all of them. A name is split into words
 * when it is first found, because splitting them all would take much of a command's time.
 */
export class NameTable {
  readonly names: readonly string[];
  /** Each name in lower case, without separators. */
  readonly compact: string[];
  /** Every compact name, one a line. */
  readonly text: string;
  /** For each place in a name that was found: its word within the name, and whether a word or a line end begins there. */
  readonly wordAt: Uint8Array;
  readonly boundaryAt: Uint8Array;
  readonly #starts: Int32Array;
  /** 0 until the name is split. */
  readonly #wordCounts: Uint16Array;
  readonly #vocabulary = new Set<string>();
  #isAllSplit = false;

  constructor(names: readonly string[]) {
    this.names = names;
    const lines = `${names.map((name) => name.replaceAll('\n', ' ')).join('\n')}\n`;
    this.text = lines.replace(/[^\p{L}\d\n]/gu, '').toLowerCase();
    this.compact = this.text.split('\n', names.length);
    this.wordAt = new Uint8Array(this.text.length);
    this.boundaryAt = new Uint8Array(this.text.length);
    this.#wordCounts = new Uint16Array(names.length);
    const starts = new Int32Array(names.length + 1);
    this.compact.forEach((name, id) => {
      starts[id + 1] = (starts[id] as number) + name.length + 1;
    });
    this.#starts = starts;
  }

  wordCount(id: number): number {
    this.#splitOnce(id);
    return this.#wordCounts[id] as number;
  }

  /** Visits each place in `text` where a part of a name is found. */
  scan(part: string, visit: (start: number, id: number) => void): void {
    const { text } = this;
    let id = 0;
    for (let start = text.indexOf(part); start >= 0; start = text.indexOf(part, start + 1)) {
      while ((this.#starts[id + 1] as number) <= start) id++;
      this.#splitOnce(id);
      visit(start, id);
    }
  }

  /** Words of the names: all that hold one of these parts, and maybe others. */
  wordsWith(...parts: string[]): ReadonlySet<string> {
    if (!this.#isAllSplit) for (const part of parts) this.scan(part, () => undefined);
    return this.#vocabulary;
  }

  hasWord(word: string): boolean {
    return this.wordsWith(word).has(word);
  }

  /** For a table that will answer many queries. */
  splitAll(): void {
    for (const id of this.names.keys()) this.#splitOnce(id);
    this.#isAllSplit = true;
  }

  #splitOnce(id: number): void {
    if (this.#wordCounts[id] !== 0) return;
    const words = wordsOf(this.names[id] as string);
    let place = this.#starts[id] as number;
    words.forEach((word, position) => {
      this.#vocabulary.add(word);
      this.boundaryAt[place] = 1;
      this.wordAt.fill(Math.min(position, MAX_WORDS - 1), place, place + word.length);
      place += word.length;
    });
    this.boundaryAt[place] = 1;
    this.#wordCounts[id] = words.length;
  }
}
