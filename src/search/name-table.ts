import { wordsOf } from './words.ts';

/** Distinct names, laid out so that one scan of `text` finds a term in all of them. */
export interface NameTable {
  names: readonly string[];
  /** Each name in lower case, without separators. */
  compact: string[];
  wordCounts: Uint16Array;
  /** Every compact name, one a line. */
  text: string;
  /** For each place in `text`: its name, its word within that name, and whether a word or a line end begins there. */
  nameAt: Int32Array;
  wordAt: Uint8Array;
  boundaryAt: Uint8Array;
  vocabulary: Set<string>;
}

/** Words and terms are tracked as the bits of one integer. */
export const MAX_WORDS = 30;

export function createNameTable(names: readonly string[]): NameTable {
  const words = names.map(wordsOf);
  const compact = words.map((ofName) => ofName.join(''));
  const text = `${compact.join('\n')}\n`;
  const table: NameTable = {
    names,
    compact,
    wordCounts: new Uint16Array(names.length),
    text,
    nameAt: new Int32Array(text.length),
    wordAt: new Uint8Array(text.length),
    boundaryAt: new Uint8Array(text.length),
    vocabulary: new Set(),
  };
  let place = 0;
  words.forEach((ofName, name) => {
    table.wordCounts[name] = ofName.length;
    ofName.forEach((word, position) => {
      table.vocabulary.add(word);
      table.boundaryAt[place] = 1;
      for (const end = place + word.length; place < end; place++) {
        table.nameAt[place] = name;
        table.wordAt[place] = Math.min(position, MAX_WORDS - 1);
      }
    });
    table.boundaryAt[place++] = 1;
  });
  return table;
}
