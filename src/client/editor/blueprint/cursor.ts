import {
  type Document,
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  visit,
} from 'yaml';
import { isJsonPath } from '../../../check/blueprint/read/recognise.ts';
import type { TemplateFile } from '../../../check/finding.ts';
import type { Span } from '../../../check/reporter.ts';

/** Where in a blueprint the cursor stands. The span is that of the word around it. */
export interface Cursor extends Span {
  document: Document;
  /** Keys and list positions. For a key, those of the map around it. */
  path: (string | number)[];
  isKey: boolean;
  word: string;
  /** The other keys of its map. */
  siblings: string[];
}

/** A private-use character, put at the cursor so that the parser finds a scalar there even before one is typed. */
const MARK = '\uE000';
const LONGEST_WORD = 200;

export function keysOf(node: unknown): string[] {
  const keys = isMap(node) ? node.items.map(({ key }) => (isScalar(key) ? String(key.value) : MARK)) : [];
  return keys.filter((key) => !key.includes(MARK));
}

function withMark({ path, text }: TemplateFile, offset: number): string {
  const before = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
  const rest = /^([\w.-]*["']?)[ \t]*,?(?=\n|$)/.exec(text.slice(offset));
  const isUnfinishedKey = rest && /^\s*["']?[\w.]*$/.test(before);
  if (!isUnfinishedKey) return text.slice(0, offset) + MARK + text.slice(offset);
  const ending = isJsonPath(path) ? ': 0,' : ':';
  return text.slice(0, offset) + MARK + rest[1] + ending + text.slice(offset + rest[0].length);
}

function pathOf(chain: readonly (Document | Node | Pair)[]): Cursor['path'] {
  return chain.flatMap((node, depth): Cursor['path'] => {
    const child = chain[depth + 1];
    if (isSeq(node)) return [node.items.indexOf(child)];
    return isPair(node) && node.key !== child && isScalar(node.key) ? [String(node.key.value)] : [];
  });
}

/** Undefined in a comment, or in text of several lines. */
export function cursorAt(file: TemplateFile, offset: number): Cursor | undefined {
  const { text } = file;
  const from =
    offset - (/\w[\w.-]*$/.exec(text.slice(Math.max(0, offset - LONGEST_WORD), offset))?.[0].length ?? 0);
  const to = offset + (/^[\w.-]*/.exec(text.slice(offset))?.[0].length ?? 0);
  const document = parseDocument(withMark(file, offset), { uniqueKeys: false, prettyErrors: false });
  let cursor: Cursor | undefined;
  visit(document, {
    Scalar(role, node, ancestors) {
      const word = text.slice(from, to);
      if (typeof node.value !== 'string' || !node.value.includes(MARK)) return undefined;
      if (node.value.replace(MARK, '') !== word) return visit.BREAK;
      const isKey = role === 'key';
      const siblings = isKey ? keysOf(ancestors.at(-2)) : [];
      cursor = { from, to, word, document, isKey, siblings, path: pathOf([...ancestors, node]) };
      return visit.BREAK;
    },
  });
  return cursor;
}
