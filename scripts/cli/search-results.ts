import colors from 'picocolors';
import type { Entry } from '../../src/catalog/model/entry.ts';
import { nearMatches } from '../../src/catalog/near-match.ts';
import type { CatalogView } from '../../src/catalog/view.ts';
import type { Language } from '../../src/catalog/vocabulary.ts';
import { pageMessages } from '../../src/i18n/pages.ts';
import { searchMessages } from '../../src/i18n/search.ts';
import { summaryOf } from '../../src/search/plain-text.ts';
import { fullPath, type SearchResult } from '../../src/search/result.ts';
import { fieldOfEntry } from '../../src/search/subject.ts';
import { InputError } from '../files/problem.ts';
import { printable } from './terminal.ts';

/** The service as the catalogs spell it. `ecs` also stands for `Elastic Cloud Server (ECS)`. */
export function requireService(services: readonly string[], wanted: string): string {
  const lowerCase = wanted.toLowerCase();
  const service =
    services.find((name) => name === wanted) ??
    services.find((name) => name.toLowerCase() === lowerCase) ??
    services.find((name) => name.toLowerCase().endsWith(`(${lowerCase})`));
  if (service !== undefined) return service;
  const near = nearMatches(wanted, services);
  throw new InputError({
    message: `There is no service ${JSON.stringify(wanted)}.`,
    hint: near.length > 0 ? `Did you mean ${near.join(' or ')}?` : undefined,
  });
}

function summaryFor(result: SearchResult, catalogs: readonly CatalogView[], language: Language): string {
  const catalog = catalogs.find(({ info }) => info.id === result.catalog) as CatalogView;
  const entry = catalog.get(result.kind, result.entry) as Entry | undefined;
  const item =
    entry && result.field !== undefined
      ? fieldOfEntry(catalog, entry, result.field, result.section)?.field
      : entry;
  return item ? summaryOf(item, language) : '';
}

export function describeResults(
  results: readonly SearchResult[],
  catalogs: readonly CatalogView[],
  language: Language,
): string {
  const { marks } = pageMessages[language];
  const { sections } = searchMessages[language];
  const lines = results.flatMap((result) => {
    const facts = [
      result.type,
      result.required && marks.required,
      result.section && result.section !== 'field' && sections[result.section],
      result.deprecated && marks.deprecated,
    ];
    const place = `(${catalogs.length > 1 ? `${result.catalog} ` : ''}${result.kind})`;
    const heading = [
      colors.bold(printable(fullPath(result))),
      printable(facts.filter(Boolean).join(', ')),
      colors.dim(printable(place)),
    ];
    const summary = summaryFor(result, catalogs, language);
    return [heading.filter(Boolean).join('  '), ...(summary ? [`    ${printable(summary)}`] : [])];
  });
  return lines.join('\n');
}
