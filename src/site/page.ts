import { localize } from '../catalog/localize.ts';
import { findEntry } from '../catalog/lookup.ts';
import type { Sample } from '../catalog/model/sample.ts';
import type { Text } from '../catalog/model/text.ts';
import { relativeUrl } from '../catalog/urls.ts';
import type { EntryKind, Language } from '../catalog/vocabulary.ts';
import type { SampleVerdict } from '../check/finding.ts';
import type { PlanValue } from '../check/plan.ts';
import { type PageMessages, pageMessages } from '../i18n/pages.ts';
import { type PageRequest, pagePath, type Target } from './routes.ts';
import type { Site, SiteCatalog } from './site.ts';

/** The checker, handed in by the build, which also keeps count of its verdicts. */
export interface SampleTools {
  check(samples: readonly Sample[]): SampleVerdict[];
  outputsOf(sample: Sample): Record<string, PlanValue>;
}

/** What every component knows about the page that it is on. */
export interface Page {
  site: Site;
  request: PageRequest;
  /** Undefined on the pages that belong to the whole site. */
  catalog: SiteCatalog | undefined;
  path: string;
  language: Language;
  say: PageMessages;
  samples: SampleTools;
  text(text: Text | undefined): string;
  fileUrl(path: string): string;
  url(target: Target, anchor?: string): string;
  /** Undefined when the page's catalog has no such entry. */
  entryUrl(name: string, kind?: EntryKind): string | undefined;
}

export interface Batch {
  pages: Iterable<Page>;
  onRendered(page: Page, html: string): void;
  onFailure(error: unknown): void;
}

export function createPage(site: Site, request: PageRequest, samples: SampleTools): Page {
  const { language } = request;
  const path = pagePath(site, request, language);
  const catalog = 'catalog' in request ? request.catalog : undefined;
  const url: Page['url'] = (target, anchor) => relativeUrl(path, pagePath(site, target, language), anchor);
  return {
    site,
    request,
    catalog,
    path,
    language,
    say: pageMessages[language],
    samples,
    text: (text) => localize(text, language),
    fileUrl: (file) => relativeUrl(path, file),
    url,
    entryUrl(name, kind) {
      const entry = catalog && findEntry(catalog.facts, name, kind);
      return entry && url({ route: 'entry', catalog, kind: entry.kind, name: entry.name });
    },
  };
}

/** The request of a page, narrowed to the route of the file that renders it. */
export function requestFor<Route extends PageRequest['route']>(
  page: Page,
  route: Route,
): PageRequest & { route: Route } {
  if (page.request.route !== route) throw new Error(`${page.path} is not a page of the route ${route}`);
  return page.request as PageRequest & { route: Route };
}
