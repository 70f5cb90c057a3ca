import { percentDecoded } from '../../catalog/urls.ts';
import { ENTRY_KINDS } from '../../catalog/vocabulary.ts';
import type { Page } from '../page.ts';
import { topicNames } from '../site.ts';

/** How the links of a text are resolved. Undefined leaves a link as plain text. */
export interface Links {
  /** For any address that is not on the web. */
  inCatalog(address: string): string | undefined;
  /** Makes a link of inline code that names an entry. */
  ofName?(name: string): string | undefined;
}

export function resolveLink({ inCatalog }: Links, address: string): string | undefined {
  return /^(?:https?:\/\/|mailto:)/i.test(address) ? address : inCatalog(address);
}

export function linksOn(page: Page, linkEntryNames: boolean): Links {
  return {
    inCatalog: (address) => catalogUrl(page, address),
    ofName: linkEntryNames ? page.entryUrl : undefined,
  };
}

/**
 * For `entry:<kind>/<name>`, `guide:<name>` and `stack:<name>`.
 * Any other address was relative to a site that is not this one, or is a script.
 */
function catalogUrl(page: Page, address: string): string | undefined {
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
