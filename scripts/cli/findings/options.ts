import { InvalidArgumentError, Option } from 'commander';
import { nearMatches } from '../../../src/catalog/near-match.ts';
import { ALL_RULES } from '../../../src/check/all-rules.ts';
import type { Finding } from '../../../src/check/finding.ts';
import { hasErrors } from '../../../src/check/reporter.ts';
import { INTERNAL_FAILURE } from '../../../src/check/rules.ts';
import { didYouMean, quote } from '../../../src/check/wording.ts';

function addRules(list: string, earlier: string[] = []): string[] {
  const rules = list.split(',').map((rule) => rule.trim());
  const unknown = rules.find((rule) => !Object.hasOwn(ALL_RULES, rule));
  if (unknown === undefined) return [...earlier, ...rules];
  const [nearMatch] = nearMatches(unknown, Object.keys(ALL_RULES));
  throw new InvalidArgumentError(`There is no rule ${quote(unknown)}.${didYouMean(nearMatch)}`);
}

export function ignoreOption(): Option {
  return new Option('--ignore <RULE>', 'leave out the findings of a rule; repeatable').argParser(addRules);
}

export function exitStatusOf(findings: readonly Finding[]): 0 | 1 | 2 {
  if (findings.some(({ rule }) => rule === INTERNAL_FAILURE)) return 2;
  return hasErrors(findings) ? 1 : 0;
}
