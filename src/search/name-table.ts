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
  readonly #words: (string[] | undefined)[];

  constructor(names: readonly string[]) {
    this.names = names;
    const lines = `${names.map((name) => name.replaceAll('\n', ' ')).join('\n')}\n`;
    this.text = lines.replace(/[^\p{L}\d\n]/gu, '').toLowerCase();
    this.compact = this.text.split('\n', names.length);
    this.wordAt = new Uint8Array(this.text.length);
    this.boundaryAt = new Uint8Array(this.text.length);
    this.#words = new Array(names.length);
    const starts = new Int32Array(names.length + 1);
    this.compact.forEach((name, id) => {
      starts[id + 1] = (starts[id] as number) + name.length + 1;
    });
    this.#starts = starts;
  }

  wordsOf(id: number): string[] {
    this.#words[id] ??= this.#split(id);
    return this.#words[id];
  }

  /** Visits each place in `text` where a part of a name is found. */
  scan(part: string, visit: (start: number, id: number) => void): void {
    const { text } = this;
    let id = 0;
    for (let start = text.indexOf(part); start >= 0; start = text.indexOf(part, start + 1)) {
      while ((this.#starts[id + 1] as number) <= start) id++;
      this.#words[id] ??= this.#split(id);
      visit(start, id);
    }
  }

  /** Visits each word that has this text as its start, or as its end. */
  scanWords(part: string, side: 'start' | 'end', visit: (word: string) => void): void {
    const edge = side === 'start' ? 0 : part.length;
    this.scan(part, (start, id) => {
      if (this.boundaryAt[start + edge]) visit(this.wordsOf(id)[this.wordAt[start] as number] as string);
    });
  }

  hasWord(word: string): boolean {
    let found = false;
    this.scanWords(word, 'start', (other) => {
      found ||= other === word;
    });
    return found;
  }

  #split(id: number): string[] {
    const words = wordsOf(this.names[id] as string);
    let place = this.#starts[id] as number;
    words.forEach((word, position) => {
      this.boundaryAt[place] = 1;
      this.wordAt.fill(Math.min(position, MAX_WORDS - 1), place, place + word.length);
      place += word.length;
    });
    this.boundaryAt[place] = 1;
    return words;
  }
}
