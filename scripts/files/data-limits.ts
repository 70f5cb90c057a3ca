import { InputError } from './problem.ts';

export const MAX_NESTING = 200;

export function tooDeep(file: string): InputError {
  return new InputError({ file, message: `It nests deeper than the limit of ${MAX_NESTING} levels.` });
}

export function nestsTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_NESTING || Object.values(value).some((child) => nestsTooDeep(child, depth + 1));
}
