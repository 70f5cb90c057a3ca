import { percentDecoded } from '../../catalog/urls.ts';
import { ENTRY_KINDS } from '../../catalog/vocabulary.ts';
import type { Page } from '../page.ts';
import { topicNames } from '../site.ts';

/**
 * Where a link in a catalog's text may lead: the web, `entry:<kind>/<name>`, `guide:<name>` or `stack:<name>`.
 * Any other address was relative to a site that is not this one, or is a script.
 */
export function resolveLink(page: Page, address: string): string | undefined {
  if (/^(?:https?:\/\/|mailto:)/i.test(address)) return address;
  const [, scheme, rest = ''] = /^(entry|guide|stack):([^#]+)/.exec(address) ?? [];
  const { catalog } = page;
  if (!scheme || !catalog) return undefined;
  if (scheme === 'entry') {
    const kind = ENTRY_KINDS.find((candidate) => rest.startsWith(`${candidate}/`));
    return kind && page.entryUrl(percentDecoded(rest.slice(kind.length + 1)), kind);
  }
  const route = scheme === 'guide' ? 'guides' : 'stacks';
  const name = percentDecoded(rest);
  return topicNames(catalog)[route].includes(name) ? page.url({ route, catalog, name }) : undefined;
}
