import { escapeHtml } from './escape-html.ts';
import { kindLabel } from './labels.ts';
import { type EntryName, groupByKind } from './outline.ts';
import type { Page } from './page.ts';
import type { SiteCatalog } from './site.ts';

/** A longer service is listed a part at a time, or the size of the site would grow with the square of its entries. */
const LINKS_PER_PAGE = 50;

interface ServiceLinks {
  positions: Map<string, number>;
  /** By the part of the list and the folder that it is seen from. */
  html: Map<string, string>;
}

const linksByService = new WeakMap<readonly EntryName[], ServiceLinks>();

const keyOf = ({ kind, name }: EntryName): string => `${kind}/${name}`;

/** Terraform repeats the provider's name in each type, which a narrow list has no room for. */
function shortName(catalog: SiteCatalog, { kind, name }: EntryName): string {
  return catalog.info.dialect === 'terraform' && kind !== 'function' ? name.replace(/^[a-z\d]+_/, '') : name;
}

function listHtml(page: Page, catalog: SiteCatalog, entries: readonly EntryName[]): string {
  return groupByKind(entries)
    .map(([kind, group]) => {
      const items = group.map(
        (entry) =>
          `<li><a href="${page.url({ route: 'entry', catalog, ...entry })}">${escapeHtml(shortName(catalog, entry))}</a>`,
      );
      return `<p>${kindLabel(page, catalog, kind, 'many')}</p><ul class="names">${items.join('')}</ul>`;
    })
    .join('');
}

/** Links to the entries of a service. Its pages share the list, so it is made once. */
export function serviceLinksHtml(
  page: Page,
  catalog: SiteCatalog,
  service: string,
  current: EntryName,
): string {
  const entries = catalog.services.get(service) ?? [];
  let links = linksByService.get(entries);
  if (!links) {
    links = { positions: new Map(entries.map((entry, index) => [keyOf(entry), index])), html: new Map() };
    linksByService.set(entries, links);
  }
  const position = links.positions.get(keyOf(current)) ?? 0;
  const start = position - (position % LINKS_PER_PAGE);
  const cacheKey = `${start}/${page.language}/${current.kind}`;
  const html =
    links.html.get(cacheKey) ?? listHtml(page, catalog, entries.slice(start, start + LINKS_PER_PAGE));
  links.html.set(cacheKey, html);
  const ownLink = `<a href="${page.url(page.request)}"`;
  const serviceUrl = page.url({ route: 'services', catalog, name: service });
  const rest = entries.length > LINKS_PER_PAGE ? `<a href="${serviceUrl}">${page.say.wholeService}</a>` : '';
  return html.replace(ownLink, () => `${ownLink} aria-current="page"`) + rest;
}
