import type { Code } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';

export interface Fence {
  line: number;
  language: string;
  /** The words after the language: `exit=1`, `file=a.yaml`, `output`, `check`, `skip="why"`. */
  marks: Map<string, string>;
  code: string;
}

export function fencesOf(markdown: string) {
  const fences: Fence[] = [];
  visit(unified().use(remarkParse).parse(markdown), 'code', ({ lang, meta, value, position }: Code) => {
    const marks = [...(meta ?? '').matchAll(/([\w-]+)(?:=(?:"([^"]*)"|(\S*)))?/g)];
    fences.push({
      line: position?.start.line ?? 0,
      language: lang ?? '',
      marks: new Map(marks.map(([, name, quoted, bare]) => [name, quoted ?? bare ?? ''])),
      code: `${value}\n`,
    });
  });
  return fences;
}

const squeezed = (line: string) => line.trim().replace(/\s+/g, ' ');

function linePattern(line: string) {
  const parts = line.split(/\.\.\.|…/).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`);
}

/** The first expected line that is not printed in its turn. `...` stands for any text. */
export function missingLine(expected: string, printed: string) {
  const lines = printed.split('\n').map(squeezed);
  let next = 0;
  for (const line of expected.split('\n').map(squeezed)) {
    if (['', '...', '…'].includes(line)) continue;
    const pattern = linePattern(line);
    next = lines.findIndex((candidate, position) => position >= next && pattern.test(candidate)) + 1;
    if (next === 0) return line;
  }
  return undefined;
}
