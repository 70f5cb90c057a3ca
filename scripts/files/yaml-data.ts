import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import type { DataPath, Location, ParsedData } from './data-file.ts';
import { tooDeep } from './data-limits.ts';
import { InputError, type Problem } from './problem.ts';

const MAX_SYNTAX_PROBLEMS = 20;
const MAX_ALIAS_COUNT = 10_000;

/** The library's own check takes time in the square of a mapping's size. */
function repeatedKeys(document: Document): { key: string; offset: number }[] {
  const repeated: { key: string; offset: number }[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key) || key.source === '<<') continue;
        const name = String(key.value);
        if (seen.has(name)) repeated.push({ key: name, offset: key.range?.[0] ?? 0 });
        seen.add(name);
      }
    },
  });
  return repeated;
}

export function parseYaml(
  text: string,
  file: string,
  onRepeatedKey?: (problem: Problem) => void,
): ParsedData {
  const lineCounter = new LineCounter();
  const problemAt = (offset: number, message: string): Problem => ({
    file,
    line: lineCounter.linePos(offset).line,
    message,
  });
  const document = parseDocument(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
  });
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw tooDeep(file);
  if (document.errors.length > 0) {
    const errors = document.errors.slice(0, MAX_SYNTAX_PROBLEMS);
    throw new InputError(
      errors.map(({ pos, message }) => problemAt(pos[0], `This is not valid YAML: ${message}`)),
    );
  }

  let value: unknown;
  let repeats: Problem[];
  try {
    value = document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    repeats = repeatedKeys(document).map(({ key, offset }) =>
      problemAt(offset, `The key "${key}" is repeated.`),
    );
  } catch (cause) {
    throw new InputError(
      { file, message: `The YAML cannot be read: ${(cause as Error).message}` },
      { cause },
    );
  }
  if (repeats.length > 0 && !onRepeatedKey) throw new InputError(repeats);
  for (const problem of repeats) onRepeatedKey?.(problem);
  return { value, locate: (path) => locate(document, lineCounter, path) };
}

function locate(document: Document, lineCounter: LineCounter, path: DataPath): Location {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const child = childOf(document, node, step);
    node = child?.value;
    if (isNode(child?.start) && child.start.range) offset = child.start.range[0];
  }
  if (isAlias(node)) node = node.resolve(document);
  return { line: lineCounter.linePos(offset).line, text: isScalar(node) ? node.source : undefined };
}

function childOf(
  document: Document,
  parent: unknown,
  step: PropertyKey,
): { start: unknown; value: unknown } | undefined {
  const node = isAlias(parent) ? parent.resolve(document) : parent;
  if (isSeq(node)) return { start: node.items[Number(step)], value: node.items[Number(step)] };
  if (!isMap(node)) return undefined;
  const own = node.items.findLast(({ key }) => isScalar(key) && String(key.value) === String(step));
  if (own) return { start: own.key, value: own.value };
  const merged = node.items.find(({ key }) => isScalar(key) && key.source === '<<')?.value;
  return (isSeq(merged) ? merged.items : [merged])
    .map((source) => (source ? childOf(document, source, step) : undefined))
    .find(Boolean);
}
