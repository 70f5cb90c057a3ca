import { localize } from '../../catalog/localize.ts';
import { ENTRY_KINDS, type EntryKind } from '../../catalog/vocabulary.ts';
import type { EntryTrait } from '../../search/index-data.ts';
import type { SearchFilters } from '../../search/matches.ts';
import type { IndexedEntries, SearchIndex } from '../../search/search-index.ts';
import { element } from '../element.ts';
import { FILTER_NAMES, type FilterName, filterInAddress } from './address.ts';
import { kindName, language, say } from './labels.ts';

type Choice = [value: string, label: string];

/** The three menus. Services and kinds are those of the chosen catalog, and a menu with no choice is hidden. */
export class Filters {
  readonly element = element('div', { class: 'search-filters' });
  readonly #index: SearchIndex;
  readonly #menus: Record<FilterName, HTMLSelectElement>;

  constructor(index: SearchIndex, onChange: () => void) {
    const menu = (name: FilterName): HTMLSelectElement =>
      element('select', { 'aria-label': say.filters[name] });
    this.#index = index;
    this.#menus = { catalog: menu('catalog'), service: menu('service'), kind: menu('kind') };
    this.element.append(...Object.values(this.#menus));
    this.#fill(filterInAddress);
    this.element.addEventListener('change', () => {
      this.#fill((name) => this.#menus[name].value);
      onChange();
    });
  }

  get value(): SearchFilters {
    const { catalog, service, kind } = this.#menus;
    return {
      catalog: catalog.value || undefined,
      service: service.value || undefined,
      kind: (kind.value as EntryKind) || undefined,
    };
  }

  get isActive(): boolean {
    return FILTER_NAMES.some((name) => this.#menus[name].value !== '');
  }

  clear(): void {
    this.#fill(() => '');
  }

  #fill(wanted: (name: FilterName) => string): void {
    const index = this.#index;
    const catalogs = [...index.catalogs.values()].map(
      ({ info }): Choice => [info.id, localize(info.title, language)],
    );
    this.#offer('catalog', catalogs, wanted('catalog'));
    const { catalog } = this.value;
    const traits = [...new Set(index.entries.map((row) => index.entryTrait(row)))].filter(
      (trait) => !trait.generated && (catalog === undefined || trait.catalog === catalog),
    );
    const services = [...new Set(traits.flatMap(({ service }) => service ?? []))];
    services.sort((a, b) => a.localeCompare(b, language));
    this.#offer(
      'service',
      services.map((service) => [service, service]),
      wanted('service'),
    );
    this.#offer('kind', this.#kinds(traits), wanted('kind'));
  }

  #kinds(traits: readonly EntryTrait[]): Choice[] {
    return ENTRY_KINDS.flatMap((kind): Choice[] => {
      const catalogs = traits
        .filter((trait) => trait.kind === kind)
        .map(({ catalog }) => (this.#index.catalogs.get(catalog) as IndexedEntries).info);
      return catalogs.length > 0 ? [[kind, kindName(kind, catalogs)]] : [];
    });
  }

  #offer(name: FilterName, choices: readonly Choice[], wanted: string): void {
    const menu = this.#menus[name];
    menu.replaceChildren(
      new Option(say.all[name], ''),
      ...choices.map(([value, label]) => new Option(label, value)),
    );
    menu.value = choices.some(([value]) => value === wanted) ? wanted : '';
    menu.hidden = choices.length < 2 && menu.value === '';
  }
}
