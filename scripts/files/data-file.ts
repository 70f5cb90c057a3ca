import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { InputError } from './problem.ts';
import { MEGABYTE, readText } from './read-text.ts';

export const MAX_NESTING = 200;
/** The values that aliases may add to those written out. */
export const MAX_ALIAS_EXPANSION = 1_000_000;
/** Finding a line means parsing as YAML, which is too slow for a very large JSON file. */
const MAX_LENGTH_WITH_POSITIONS = 8 * MEGABYTE;

export type DataPath = readonly PropertyKey[];

/** A YAML or JSON file. Its positions are worked out on first use. */
export interface DataFile {
  file: string;
  value: unknown;
  /** The line of the key at a path, or of its nearest ancestor that exists. */
  lineOf(path: DataPath): number | undefined;
  /** A scalar as it was written: `1.10`, where its value is 1.1. */
  textAt(path: DataPath): string | undefined;
}

interface Parsed {
  document: Document;
  lineCounter: LineCounter;
}

export function readDataFile(file: string, maxBytes?: number): DataFile {
  return parseData(readText(file, maxBytes), file);
}

export function parseData(text: string, file: string): DataFile {
  let parsed: Parsed | undefined;
  const parseOnce = (): Parsed => {
    const lineCounter = new LineCounter();
    parsed ??= {
      document: parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' }),
      lineCounter,
    };
    return parsed;
  };
  const locateIfQuick = (path: DataPath): Location =>
    parsed || text.length <= MAX_LENGTH_WITH_POSITIONS ? locate(parseOnce(), path) : {};

  const value = /\.json$/i.test(file) ? jsonValue(text, file) : yamlValue(parseOnce(), file);
  refuseUnbounded(value, text.length + MAX_ALIAS_EXPANSION, file);
  return {
    file,
    value,
    lineOf: (path) => locateIfQuick(path).line,
    textAt: (path) => locateIfQuick(path).text,
  };
}

function jsonValue(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const { message } = cause as SyntaxError;
    const offset = /at position (\d+)/.exec(message)?.[1];
    const line = offset === undefined ? undefined : text.slice(0, Number(offset)).split('\n').length;
    throw new InputError({ file, line, message: `This is not valid JSON: ${message}` }, { cause });
  }
}

function yamlValue({ document, lineCounter }: Parsed, file: string): unknown {
  if (document.errors.length > 0) {
    throw new InputError(
      document.errors.slice(0, 20).map(({ pos, message }) => ({
        file,
        line: lineCounter.linePos(pos[0]).line,
        message: `This is not valid YAML: ${message}`,
      })),
    );
  }
  try {
    return document.toJS({ maxAliasCount: 10_000 });
  } catch (cause) {
    throw new InputError(
      { file, message: `The YAML cannot be read: ${(cause as Error).message}` },
      { cause },
    );
  }
}

function refuseUnbounded(root: unknown, maxValues: number, file: string): void {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++values > maxValues) {
      const limit = MAX_ALIAS_EXPANSION.toLocaleString('en');
      throw new InputError({ file, message: `Its aliases expand past the limit of ${limit} values.` });
    }
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_NESTING) {
      throw new InputError({ file, message: `It nests deeper than the limit of ${MAX_NESTING} levels.` });
    }
    for (const child of Object.values(value)) visit(child, depth + 1);
  };
  visit(root, 1);
}

interface Location {
  line?: number;
  text?: string;
}

function locate({ document, lineCounter }: Parsed, path: DataPath): Location {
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
  const own = node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
  if (own) return { start: own.key, value: own.value };
  const merged = node.items.find(({ key }) => isScalar(key) && key.source === '<<')?.value;
  return (isSeq(merged) ? merged.items : [merged])
    .map((source) => (source ? childOf(document, source, step) : undefined))
    .find(Boolean);
}
