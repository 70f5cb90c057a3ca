import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, visit } from 'yaml';
import { reportDamage, reportYamlErrors } from '../../src/check/blueprint/read/syntax.ts';
import { Reporter } from '../../src/check/reporter.ts';
import type { DataPath, Location, ParsedData } from './data-file.ts';
import { tooDeep } from './data-limits.ts';
import { InputError, type Problem } from './problem.ts';
import { yamlDocument } from './yaml-document.ts';

interface Key {
  name: string;
  offset: number;
  isRepeated: boolean;
}

/** The library's own check for repeats takes time in the square of a mapping's size. */
function suspectKeys(document: Document): Key[] {
  const suspects: Key[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key) || key.source === '<<') continue;
        const name = String(key.value);
        const isIndentedOddly = key.type === 'PLAIN' && /^[\u00a0\u3000]/.test(name);
        if (seen.has(name) || isIndentedOddly)
          suspects.push({ name, offset: key.range?.[0] ?? 0, isRepeated: !isIndentedOddly });
        seen.add(name);
      }
    },
  });
  return suspects;
}

/** In the checker's words, which name tabs and the damage that pasting does. */
function syntaxError(text: string, file: string, { errors }: Document): InputError {
  const reporter = new Reporter({ path: file, text });
  if (errors.length > 0) reportYamlErrors(reporter, errors);
  else reportDamage(reporter);
  const problems = reporter.findings().map(({ line, message }) => ({ file, line, message }));
  return new InputError(
    problems.length > 0 ? problems : { file, message: 'A key starts with a non-breaking space.' },
  );
}

export function parseYaml(
  source: string,
  file: string,
  onRepeatedKey?: (problem: Problem) => void,
): ParsedData {
  const text = source.replace(/\r(?!\n)/g, '\n');
  const lineCounter = new LineCounter();
  const document = yamlDocument(text, file, lineCounter);
  if (document.errors.length > 0) throw syntaxError(text, file, document);

  let value: unknown;
  let suspects: Key[];
  try {
    value = document.toJS({ maxAliasCount: -1 });
    suspects = suspectKeys(document);
  } catch (cause) {
    if (cause instanceof RangeError) throw tooDeep(file);
    throw new InputError(
      { file, message: `The YAML cannot be read: ${(cause as Error).message}` },
      { cause },
    );
  }
  if (suspects.some(({ isRepeated }) => !isRepeated)) throw syntaxError(text, file, document);
  const repeats = suspects.map(({ name, offset }) => ({
    file,
    line: lineCounter.linePos(offset).line,
    message: `The key "${name}" is repeated.`,
  }));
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
