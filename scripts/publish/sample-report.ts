import type { PageRequest } from '../../src/site/routes.ts';
import { type SampleReport, tallySamples } from '../import/sample-tally.ts';
import type { PublishedPage } from './pages/publish-pages.ts';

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
  return tallySamples(
    pages
      .filter(({ request }) => ownsSamples(request))
      .map(({ request, samples }) => ({ place: placeOf(request), samples })),
  );
}
