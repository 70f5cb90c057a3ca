import { type Node, parseTree } from 'jsonc-parser';
import { LineCounter } from 'yaml';
import { nestsTooDeep, tooDeep } from './data-limits.ts';
import { parseJson } from './parse-json.ts';
import type { Problem } from './problem.ts';
import { readText } from './read-text.ts';
import { parseYaml } from './yaml-data.ts';

export type DataPath = readonly PropertyKey[];

/** A YAML or JSON file. */
export interface DataFile {
  file: string;
  value: unknown;
  /** The line of the key at a path, or of its nearest ancestor that exists. */
  lineOf(path: DataPath): number | undefined;
  /** A scalar as it was written: `1.10`, where its value is 1.1. */
  textAt(path: DataPath): string | undefined;
}

export interface Location {
  line?: number;
  text?: string;
}

export interface ParsedData {
  value: unknown;
  locate(path: DataPath): Location;
}

/** With `onRepeatedKey`, a key that YAML repeats is no error, and its later value wins. */
export function readDataFile(
  file: string,
  maxBytes?: number,
  onRepeatedKey?: (problem: Problem) => void,
): DataFile {
  return parseData(readText(file, maxBytes), file, onRepeatedKey);
}

export function parseData(text: string, file: string, onRepeatedKey?: (problem: Problem) => void): DataFile {
  const { value, locate } = /\.json$/i.test(file)
    ? jsonData(text, file)
    : parseYaml(text, file, onRepeatedKey);
  if (nestsTooDeep(value)) throw tooDeep(file);
  return { file, value, lineOf: (path) => locate(path).line, textAt: (path) => locate(path).text };
}

/** Positions take a second, slower parse, so that waits until one is needed. */
function jsonData(text: string, file: string): ParsedData {
  let root: Node | undefined;
  const lines = new LineCounter();
  const locate = (path: DataPath): Location => {
    if (!root) {
      root = parseTree(text);
      for (const { index } of text.matchAll(/^/gm)) lines.addNewLine(index);
    }
    let node = root;
    let offset = 0;
    for (const step of path) {
      const isList = node?.type === 'array';
      const child = isList
        ? node?.children?.[Number(step)]
        : node?.children?.findLast(({ children }) => children?.[0]?.value === String(step));
      offset = child?.offset ?? offset;
      node = isList ? child : child?.children?.[1];
    }
    const source = node && !node.children ? text.slice(node.offset, node.offset + node.length) : undefined;
    return { line: lines.linePos(offset).line, text: node?.type === 'string' ? node.value : source };
  };
  return { value: parseJson(text, file), locate };
}
