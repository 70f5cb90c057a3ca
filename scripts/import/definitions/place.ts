import { type DataFile, readDataFile } from '../../files/data-file.ts';
import type { Problem } from '../../files/problem.ts';
import { problemAt as problemAtPath } from '../../files/yaml-file.ts';
import type { ImportReport } from '../importer.ts';

/** A value of a YAML or JSON file that knows where it is, so that a problem can name its line. */
export interface Place {
  value: unknown;
  document: DataFile;
  parent?: Place;
  key?: string | number;
}

/** Published libraries do repeat keys, and the tools that read them let the later one win. */
export function openRoot(file: string, report: ImportReport, maxBytes?: number): Place {
  const document = readDataFile(file, maxBytes, (problem) =>
    report.skipped.push({ ...problem, message: `${problem.message} Its later value is used.` }),
  );
  return { value: document.value, document };
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The place under a key. Its value is undefined when there is no such key. */
export function at(parent: Place, key: string | number): Place {
  const holder = parent.value;
  const has = typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key);
  const value = has ? (holder as Record<string, unknown>)[key] : undefined;
  return { value, document: parent.document, parent, key };
}

export function membersOf(place: Place): [string, Place][] {
  return isMapping(place.value) ? Object.keys(place.value).map((key) => [key, at(place, key)]) : [];
}

export function itemsOf(place: Place): Place[] {
  return Array.isArray(place.value) ? place.value.map((_, index) => at(place, index)) : [];
}

function pathOf(place: Place): (string | number)[] {
  const path: (string | number)[] = [];
  for (let step: Place | undefined = place; step?.key !== undefined; step = step.parent) path.push(step.key);
  return path.reverse();
}

/** A scalar as it was written: an unquoted `1.10` is not 1.1. */
export function textOf(place: Place): string | undefined {
  const { value } = place;
  if (typeof value === 'string') return value;
  if (typeof value !== 'number' && typeof value !== 'boolean') return undefined;
  const { document } = place;
  // In JSON, text is always quoted, and looking for the spelling would mean parsing the file again.
  return (/\.json$/i.test(document.file) ? undefined : document.textAt(pathOf(place))) ?? String(value);
}

/** Text that is not blank, without the white space around it. */
export function textAt(place: Place, key: string): string | undefined {
  return textOf(at(place, key))?.trim() || undefined;
}

export function problemAt(place: Place, message: string, hint?: string): Problem {
  return problemAtPath(place.document, pathOf(place), message, hint);
}
