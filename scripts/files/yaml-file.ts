import type * as z from 'zod';
import { nearMatches } from '../../src/catalog/near-match.ts';
import { type DataFile, type DataPath, readDataFile } from './data-file.ts';
import { InputError, type Problem } from './problem.ts';

type Issue = z.core.$ZodIssue;

/** Reads a YAML or JSON file. Throws an `InputError` that holds every problem. */
export function readYamlFile<T>(file: string, schema: z.ZodType<T>, maxBytes?: number): T {
  return checkData(readDataFile(file, maxBytes), schema);
}

export function checkData<T>(data: DataFile, schema: z.ZodType<T>): T {
  let result = schema.safeParse(data.value);
  if (result.success) return result.data;
  if (data.value === null) throw new InputError({ file: data.file, message: 'The file is empty.' });

  const value = structuredClone(data.value);
  for (const issue of result.error.issues) restoreText(value, issue, data);
  result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) => problemsOf(issue, value, schema, data));
  throw new InputError(problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}

export function problemAt(data: DataFile, path: DataPath, message: string, hint?: string): Problem {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return {
    file: data.file,
    line: data.lineOf(path),
    path: steps.join('').replace(/^\./, '') || undefined,
    message,
    hint,
  };
}

export function didYouMean(name: string, candidates: Iterable<string>): string | undefined {
  const [near] = nearMatches(name, candidates, 1);
  return near === undefined ? undefined : `Did you mean "${near}"?`;
}

function valueAt(root: unknown, path: DataPath): unknown {
  return path.reduce((value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step], root);
}

/** Where text is wanted, `1.10` and `true` are the text that was written. */
function restoreText(root: unknown, issue: Issue, data: DataFile): void {
  const key = issue.path.at(-1);
  if (key === undefined || issue.code !== 'invalid_type' || issue.expected !== 'string') return;
  const found = valueAt(root, issue.path);
  if (typeof found !== 'number' && typeof found !== 'boolean') return;
  Reflect.set(
    valueAt(root, issue.path.slice(0, -1)) as object,
    key,
    data.textAt(issue.path) ?? String(found),
  );
}

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping',
  record: 'a mapping',
};

function problemsOf(issue: Issue, root: unknown, schema: z.ZodType, data: DataFile): Problem[] {
  const { path } = issue;
  const found = valueAt(root, path);
  const keys = keysAt(schema, path);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) =>
      problemAt(
        data,
        [...path, key],
        `"${key}" is not a known key.`,
        didYouMean(key, keys) ?? `Known keys: ${keys.join(', ')}.`,
      ),
    );
  }
  if (found === undefined) return [problemAt(data, path, 'This key is required.')];
  if (issue.code === 'invalid_type') {
    const message = `Expected ${TYPE_WORDS[issue.expected] ?? issue.expected}, found ${shown(found)}.`;
    return [problemAt(data, path, message, keys.length > 0 ? `Its keys: ${keys.join(', ')}.` : undefined)];
  }
  if (issue.code === 'invalid_value') {
    const allowed = issue.values.map(String);
    const message = `Expected ${allowed.join(' or ')}, found ${shown(found)}.`;
    return [problemAt(data, path, message, didYouMean(String(found), allowed))];
  }
  return [problemAt(data, path, `${issue.message}; found ${shown(found)}.`)];
}

function shown(value: unknown): string {
  if (value === null) return 'nothing';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a mapping';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

interface SchemaParts {
  shape?: Record<PropertyKey, z.ZodType>;
  innerType?: z.ZodType;
  element?: z.ZodType;
  valueType?: z.ZodType;
}

function keysAt(schema: z.ZodType | undefined, path: DataPath): string[] {
  if (!schema) return [];
  const { shape, innerType, element, valueType } = schema.def as SchemaParts;
  if (innerType) return keysAt(innerType, path);
  const [step, ...rest] = path;
  return step === undefined ? Object.keys(shape ?? {}) : keysAt(shape?.[step] ?? element ?? valueType, rest);
}
