import type { Finding, SampleVerdict } from '../../src/check/finding.ts';
import type { Problem } from '../files/problem.ts';

export interface CheckedSample {
  status: SampleVerdict['status'];
  imported: boolean;
  errors: Finding[];
}

export interface SampleReport {
  counts: Record<SampleVerdict['status'], number>;
  /** The errors of imported samples, which are reported. */
  imported: Problem[];
  /** The errors of hand-written samples, which fail the build. */
  written: Problem[];
}

export function checkedSample({ status, findings }: SampleVerdict, imported = false): CheckedSample {
  return {
    status,
    imported,
    errors: status === 'broken' ? findings.filter(({ severity }) => severity === 'error') : [],
  };
}

export function tallySamples(
  pages: readonly { place: string; samples: readonly CheckedSample[] }[],
): SampleReport {
  const report: SampleReport = {
    counts: { valid: 0, excerpt: 0, broken: 0, unchecked: 0 },
    imported: [],
    written: [],
  };
  for (const { place, samples } of pages) {
    for (const [index, { status, imported, errors }] of samples.entries()) {
      report.counts[status]++;
      for (const { line, message } of errors) {
        report[imported ? 'imported' : 'written'].push({
          path: `${place}, sample ${index + 1}, line ${line}`,
          message,
        });
      }
    }
  }
  return report;
}
