import type { ImportReport } from '../importer.ts';
import type { FieldReport } from './merge/describe-fields.ts';

/** A page may cover several types. Its bullet is skipped only when none of them has the field. */
export function reportPage(
  file: string | undefined,
  results: readonly FieldReport[],
  report: ImportReport,
): void {
  const count = (label: string, amount: number): void => {
    report.counts[label] = (report.counts[label] ?? 0) + amount;
  };
  const [first, ...others] = results;
  if (file === undefined || !first) {
    count('entries with no page', results.length);
    return;
  }
  const skipped = first.skipped.filter(({ line, path }) =>
    others.every((other) => other.skipped.some((problem) => problem.line === line && problem.path === path)),
  );
  for (const problem of skipped) report.skipped.push({ file, ...problem });
  for (const { disagreements } of results) {
    for (const problem of disagreements) report.disagreements.push({ file, ...problem });
  }
  const bullets = first.placed + first.skipped.length;
  count('field bullets', bullets);
  count('field bullets placed', bullets - skipped.length);
}
