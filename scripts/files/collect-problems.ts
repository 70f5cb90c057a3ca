import { InputError, type Problem } from './problem.ts';

/** Runs one step of reading. Its problems are added to the list, so that all can be reported at once. */
export function collectProblems<T>(problems: Problem[], step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    addProblems(problems, error);
    return undefined;
  }
}

export function addProblems(problems: Problem[], error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  for (const problem of error.problems) problems.push(problem);
}
