import { localize } from '../../catalog/localize.ts';
import { button } from '../editor/button.ts';
import { language } from '../editor/messages.ts';
import { SYNTAXES, type Syntax } from '../editor/template.ts';
import { loadTools } from '../editor/tools.ts';
import { element } from '../element.ts';
import { add, type PaletteChoice } from './actions.ts';
import { serviceBadge } from './service-badge.ts';
import { words } from './words.ts';
import type { Workbench } from './workbench.ts';

interface Item extends PaletteChoice {
  /** Without the provider's name, which every type starts with. */
  label: string;
  service: string;
  serviceTitle: string;
  summary: string;
}

const MOST_MATCHES = 60;

async function itemsFor(syntax: Syntax): Promise<Item[]> {
  const { catalogs } = await loadTools(syntax);
  const lists = catalogs.flatMap((catalog) =>
    (['element', 'data-source'] as const).map(async (kind) => {
      const titles = new Map(
        catalog.info.services?.map(({ name, title }) => [name, localize(title, language)]),
      );
      return (await catalog.list(kind, language)).map(({ name, service = words.otherService, summary }) => {
        const label = syntax === 'hcl' && catalogs.length === 1 ? name.slice(name.indexOf('_') + 1) : name;
        return { catalog, kind, name, label, service, serviceTitle: titles.get(service) ?? '', summary };
      });
    }),
  );
  return (await Promise.all(lists)).flat();
}

/** Matches in the name come first, then resources before data sources, then the shorter names. */
function matches(items: readonly Item[], query: string): Item[] {
  const terms = query.toLowerCase().split(/\s+/);
  const holdsAll = (text: string): boolean => terms.every((term) => text.toLowerCase().includes(term));
  const cost = ({ name, kind }: Item): number =>
    (holdsAll(name) ? 0 : 2000) + (kind === 'element' ? 0 : 1000) + name.length;
  return items
    .filter(({ name, service, serviceTitle, summary }) =>
      holdsAll(`${name} ${service} ${serviceTitle} ${summary}`),
    )
    .sort((a, b) => cost(a) - cost(b));
}

/** The elements of the catalogs that suit the template, by service. */
export class Palette {
  readonly element: HTMLElement;
  /** What is being dragged towards the canvas. */
  dragged: PaletteChoice | undefined;
  readonly #bench: Workbench;
  readonly #search = element('input', {
    type: 'search',
    placeholder: words.searchPalette,
    'aria-label': words.searchPalette,
  });
  readonly #list = element('div', { class: 'palette-list' });
  #dialect: string | undefined;
  #items: Item[] = [];

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.element = element(
      'section',
      { class: 'palette', 'aria-label': words.palette },
      this.#search,
      this.#list,
    );
    this.#search.addEventListener('input', () => this.#show());
    this.element.addEventListener('keydown', (event) => this.#onKey(event));
    bench.on(['picture'], () => void this.#follow().catch(console.error));
  }

  async #follow(): Promise<void> {
    const { syntax } = this.#bench.editor.template;
    if (SYNTAXES[syntax].dialect === this.#dialect) return;
    const items = await itemsFor(syntax);
    if (syntax !== this.#bench.editor.template.syntax) return;
    this.#dialect = SYNTAXES[syntax].dialect;
    this.#items = items;
    this.#show();
  }

  #show(): void {
    const query = this.#search.value.trim();
    const found = query ? matches(this.#items, query) : this.#items;
    const note = (text: string): HTMLElement => element('p', { class: 'muted' }, text);
    const services = [...new Set(found.map(({ service }) => service))].sort((a, b) => a.localeCompare(b));
    this.#list.replaceChildren(
      ...(query
        ? found.slice(0, MOST_MATCHES).map((item) => this.#button(item))
        : services.map((service) => this.#group(service))),
    );
    if (found.length === 0) this.#list.append(note(query ? words.noMatches : words.noElements));
    else if (query && found.length > MOST_MATCHES)
      this.#list.append(note(words.moreMatches(found.length - MOST_MATCHES)));
  }

  #group(service: string): HTMLElement {
    const items = this.#items.filter((item) => item.service === service);
    const { letters, colour } = serviceBadge(service);
    const badge = element('span', { class: 'service-badge', 'aria-hidden': 'true' }, letters);
    badge.style.background = colour;
    const group = element(
      'details',
      {},
      element('summary', {}, badge, element('span', {}, items[0]?.serviceTitle || service)),
    );
    group.addEventListener('toggle', () => group.append(...items.map((item) => this.#button(item))), {
      once: true,
    });
    return group;
  }

  #button(item: Item): HTMLElement {
    const made = button(item.label, () => add(this.#bench, item), {
      draggable: 'true',
      title: `${item.name}\n${item.summary}`.trim(),
    });
    if (item.kind !== 'element') made.append(' ', element('span', { class: 'muted' }, words.dataSource));
    made.addEventListener('dragstart', ({ dataTransfer }) => {
      this.dragged = item;
      dataTransfer?.setData('application/x-stackdex-element', item.name);
    });
    made.addEventListener('dragend', () => {
      this.dragged = undefined;
    });
    return made;
  }

  #onKey(event: KeyboardEvent): void {
    const stops = [
      ...this.element.querySelectorAll<HTMLElement>('input, summary, :is(.palette-list, [open]) > button'),
    ];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
    else if (event.key === 'Enter' && event.target === this.#search && this.#search.value) stops[1]?.click();
    else return;
    event.preventDefault();
  }
}
