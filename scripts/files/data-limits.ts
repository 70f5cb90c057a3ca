import { InputError } from './problem.ts';

const MAX_NESTING = 200;
/** The values that aliases may add to those written out. */
const MAX_ALIAS_EXPANSION = 1_000_000;

export function tooDeep(file: string): InputError {
  return new InputError({ file, message: `It nests deeper than the limit of ${MAX_NESTING} levels.` });
}

export function refuseUnbounded(root: unknown, textLength: number, file: string): void {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++values > textLength + MAX_ALIAS_EXPANSION) {
      const limit = MAX_ALIAS_EXPANSION.toLocaleString('en');
      throw new InputError({ file, message: `Its aliases expand past the limit of ${limit} values.` });
    }
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_NESTING) throw tooDeep(file);
    for (const child of Object.values(value)) visit(child, depth + 1);
  };
  visit(root, 1);
}
