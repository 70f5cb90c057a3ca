import { blocksNestTooDeep, MAX_MARKDOWN_NESTING } from '../../src/catalog/markup-nesting.ts';
import { InputError } from './problem.ts';

export const MAX_NESTING = 200;

export function tooDeep(file: string, limit = MAX_NESTING): InputError {
  return new InputError({ file, message: `It nests deeper than the limit of ${limit} levels.` });
}

export function nestsTooDeep(value: unknown, depth = 1): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_NESTING || Object.values(value).some((child) => nestsTooDeep(child, depth + 1));
}

export function checkMarkdownNesting(markdown: string, file: string): void {
  if (blocksNestTooDeep(markdown)) throw tooDeep(file, MAX_MARKDOWN_NESTING);
}
