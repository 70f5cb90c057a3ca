import { RE2JS } from 're2js';

/** Sources write patterns in several dialects, so one is wrong only when neither JavaScript nor RE2 reads it. */
export function patternFault(pattern: string | undefined): string | undefined {
  if (pattern === undefined) return undefined;
  try {
    new RegExp(pattern);
    return undefined;
  } catch (error) {
    try {
      RE2JS.compile(pattern);
      return undefined;
    } catch {
      return `${(error as Error).message}.`;
    }
  }
}
