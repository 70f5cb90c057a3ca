import type { SampleVerdict } from '../../src/check/finding.ts';
import type { PageRequest } from '../../src/site/routes.ts';
import type { Problem } from '../files/problem.ts';
import type { PublishedPage } from './pages/publish-pages.ts';

export interface SampleReport {
  counts: Record<SampleVerdict['status'], number>;
  /** The errors of imported samples, which are reported. */
  imported: Problem[];
  /** The errors of hand-written samples, which fail the build. */
  written: Problem[];
}

/** Each language of a guide has samples of its own. Any other page shows the same ones in every language. */
function ownsSamples(request: PageRequest): boolean {
  return (
    request.route === 'guides' ||
    ('catalog' in request && request.language === request.catalog.info.languages[0])
  );
}

function placeOf(request: PageRequest): string {
  if (!('name' in request)) return request.route;
  const what = request.route === 'entry' ? request.kind : request.route.replace(/s$/, '');
  return `${request.catalog.info.id} ${what} ${request.name}${request.route === 'guides' ? ` (${request.language})` : ''}`;
}

export function reportSamples(pages: readonly PublishedPage[]): SampleReport {
  const report: SampleReport = {
    counts: { valid: 0, excerpt: 0, broken: 0, unchecked: 0 },
    imported: [],
    written: [],
  };
  for (const { request, samples } of pages.filter((page) => ownsSamples(page.request))) {
    for (const [index, { status, imported, errors }] of samples.entries()) {
      report.counts[status]++;
      for (const { line, message } of errors) {
        report[imported ? 'imported' : 'written'].push({
          path: `${placeOf(request)}, sample ${index + 1}, line ${line}`,
          message,
        });
      }
    }
  }
  return report;
}
