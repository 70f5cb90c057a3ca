import { nearMatches } from '../catalog/near-match.ts';
import type { ReferenceLink } from './finding.ts';
import type { Reporter, Severity, Span } from './reporter.ts';
import { didYouMean, quote } from './wording.ts';

/** Comparing every unknown name with every declared one is quadratic, so each file has a budget. */
const MAX_NEAR_MATCH_SEARCHES = 400;
const searches = new WeakMap<Reporter, number>();

export interface UnknownName {
  rule: string;
  severity?: Severity;
  name: string;
  /** Where the name is written. A fix replaces the name inside it, and keeps any quotes. */
  span: Span;
  candidates: Iterable<string>;
  /** A near match that is already known. No search is made. */
  meant?: string;
  /** The near match is added to it. */
  message: string;
  expected?: string;
  reference?: ReferenceLink;
}

export function findNearMatch(
  reporter: Reporter,
  name: string,
  candidates: Iterable<string>,
): string | undefined {
  const done = searches.get(reporter) ?? 0;
  searches.set(reporter, done + 1);
  return done < MAX_NEAR_MATCH_SEARCHES ? nearMatches(name, candidates, 1)[0] : undefined;
}

/** Reports a misspelt or undeclared name, with its near match and the edit that applies it. */
export function reportUnknownName(
  reporter: Reporter,
  { rule, severity = 'error', name, span, candidates, meant, message, expected, reference }: UnknownName,
): void {
  const nearMatch = meant ?? findNearMatch(reporter, name, candidates);
  const start = reporter.file.text.slice(span.from, span.to).lastIndexOf(name);
  const from = span.from + start;
  reporter.report(severity, rule, span, message + didYouMean(nearMatch), {
    found: name,
    expected: expected ?? nearMatch,
    nearMatch,
    reference,
    fix:
      nearMatch === undefined || start < 0
        ? undefined
        : {
            title: `Change to ${quote(nearMatch)}`,
            edits: [{ from, to: from + name.length, insert: nearMatch }],
          },
  });
}
