// Loading zod would take longer than a quick command does, so the lazy reader checks only a file's outline.
import { MAX_NESTING, nestsTooDeep } from '../../files/data-limits.ts';
import { InputError } from '../../files/problem.ts';
import { REBUILD_HINT } from './read-package-file.ts';

const TOO_DEEP = { path: [], message: `It is nested deeper than the limit of ${MAX_NESTING}.` };

type Shape = 'string' | 'list' | 'object';

/** A key has one shape wherever it occurs in the model. */
const SHAPES = new Map<string, Shape>(
  Object.entries({
    string:
      'id name kind type typeName structure references service status target language code pattern en zh',
    list: `catalogs entries languages services fields outputs responses relationships samples notes aliases
      sources counterparts requirementNames values forbiddenValues use`,
    object: 'title summary description body note rule deprecated constraints advisory http',
  }).flatMap(([shape, keys]) => keys.split(/\s+/).map((key): [string, Shape] => [key, shape as Shape])),
);

/** The strings that each item of a list must have. */
const ITEM_KEYS = new Map([
  ['catalogs', ['id', 'dialect']],
  ['entries', ['catalog', 'kind', 'name', 'file']],
  ['fields', ['name']],
  ['outputs', ['name']],
  ['responses', ['status']],
  ['relationships', ['kind', 'target']],
  ['samples', ['language', 'code']],
]);

/** Their own keys are free, or mean something else than elsewhere. */
const OPAQUE = new Set(['default', 'coverage']);

interface Fault {
  path: (string | number)[];
  message: string;
}

function shapeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'list' : typeof value;
}

function within(step: string | number, fault: Fault | undefined): Fault | undefined {
  return fault && { ...fault, path: [step, ...fault.path] };
}

function objectFault(value: unknown, needed: readonly string[], depth: number): Fault | undefined {
  if (shapeOf(value) !== 'object') return { path: [], message: `Expected object, found ${shapeOf(value)}.` };
  if (depth > MAX_NESTING) return TOO_DEEP;
  const object = value as Record<string, unknown>;
  for (const key of needed) {
    if (typeof object[key] !== 'string') return { path: [key], message: 'Expected string.' };
  }
  for (const key in object) {
    const fault = needed.includes(key) ? undefined : memberFault(key, object[key], depth);
    if (fault) return within(key, fault);
  }
  return undefined;
}

function memberFault(key: string, value: unknown, depth: number): Fault | undefined {
  if (OPAQUE.has(key)) return nestsTooDeep(value) ? TOO_DEEP : undefined;
  const shape = SHAPES.get(key);
  if (shape === undefined) return undefined;
  if (shape === 'object') return objectFault(value, [], depth + 1);
  if (shapeOf(value) !== shape) return { path: [], message: `Expected ${shape}, found ${shapeOf(value)}.` };
  const needed = ITEM_KEYS.get(key);
  if (!needed) return undefined;
  const items = value as unknown[];
  for (let position = 0; position < items.length; position++) {
    const fault = objectFault(items[position], needed, depth + 1);
    if (fault) return within(position, fault);
  }
  return undefined;
}

export function checkOutline(value: unknown, file: string): void {
  const fault = objectFault(value, [], 0);
  if (fault)
    throw new InputError({ file, path: fault.path.join('.'), message: fault.message, hint: REBUILD_HINT });
}
