import { FIELD_MARK } from '../../../src/search/files.ts';
import { plainText } from '../../../src/search/plain-text.ts';

/** What Pagefind would read as a word boundary or as an order. */
const RESERVED = /\u200b|_{3,}/g;
const SENTENCE = /.+?(?:\. |。|$)/g;

/** Pagefind takes a word with punctuation for a compound, and is slower on it. */
const withoutFullStop = (text: string): string => (text.endsWith('.') ? text.slice(0, -1) : text);

/**
 * Turns a record's Markdown into the text to index. A sentence that a page repeats, such as
 * "Changing this creates a new resource", is kept once.
 */
export function condense(markdown: string): string {
  const seen = new Set<string>();
  let content = '';
  let marks = '';
  for (const passage of markdown.split(FIELD_MARK)) {
    let text = '';
    for (const sentence of plainText(passage).replace(RESERVED, ' ').match(SENTENCE) ?? []) {
      if (seen.size < seen.add(sentence.trimEnd()).size) text += sentence;
    }
    if (text !== '') {
      content += ` ${marks} ${withoutFullStop(text.trimEnd())}`;
      marks = '';
    }
    marks += FIELD_MARK;
  }
  return content.trimStart();
}
