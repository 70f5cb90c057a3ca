import type { Constraints } from '../../../src/catalog/model/constraints.ts';
import { patternFault } from '../prose/pattern-fault.ts';
import { code } from './prose.ts';

/** A catalog refuses a pattern that it cannot compile, such as one in Java's dialect. That one is only shown. */
export function withReadablePattern(
  limits: Constraints,
  rules: string[] = [],
): { limits: Constraints; rules: string[] } {
  if (!patternFault(limits.pattern)) return { limits, rules };
  const { pattern, ...others } = limits;
  return { limits: others, rules: [...rules, code(`pattern: ${pattern}`)] };
}
