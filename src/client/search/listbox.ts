import { element } from '../element.ts';
import { say } from './labels.ts';

const ID = 'ui:search-results';
const NEAR_END_PIXELS = 40;

/** The list under a combobox. The focus stays in the input, which names the selected option. */
export class Listbox {
  readonly element = element('div', {
    id: ID,
    role: 'listbox',
    class: 'search-list',
    'aria-label': say.results,
  });
  readonly #input: HTMLInputElement;
  #options: HTMLElement[] = [];
  #selected = 0;
  #isScrolled = false;

  constructor(input: HTMLInputElement) {
    this.#input = input;
    input.setAttribute('role', 'combobox');
    input.setAttribute('aria-autocomplete', 'list');
    input.setAttribute('aria-controls', ID);
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.element.addEventListener('pointermove', ({ target, movementX, movementY }) => {
      // A list that changes under a resting pointer must not move the selection.
      const place = this.#options.findIndex((option) => option.contains(target as Node));
      if (place >= 0 && (movementX || movementY)) this.#select(place);
    });
    this.element.addEventListener('scroll', () => {
      this.#isScrolled = true;
    });
    this.show([]);
  }

  get selected(): HTMLElement | undefined {
    return this.#options[this.#selected];
  }

  get isNearEnd(): boolean {
    const { scrollTop, clientHeight, scrollHeight } = this.element;
    return scrollTop + clientHeight >= scrollHeight - NEAR_END_PIXELS;
  }

  /** Starts a new list, from its top. */
  show(groups: readonly HTMLElement[]): void {
    this.element.replaceChildren(...groups);
    // Setting it forces a layout, so only when it is needed.
    if (this.#isScrolled) this.element.scrollTop = 0;
    this.#isScrolled = false;
    this.#selected = 0;
    this.refresh();
  }

  /** Takes in changes to the groups, and keeps the selection's place. */
  refresh(): void {
    this.#options = [...this.element.querySelectorAll<HTMLElement>('[role=option]')];
    this.#options.forEach((option, place) => {
      option.id = `${ID}:${place}`;
      option.ariaSelected = 'false';
    });
    this.element.hidden = this.#options.length === 0;
    this.#input.ariaExpanded = String(this.#options.length > 0);
    this.#select(Math.max(0, Math.min(this.#selected, this.#options.length - 1)));
  }

  move(steps: number): void {
    this.#select(Math.max(0, Math.min(this.#selected + steps, this.#options.length - 1)));
    if (this.#selected === 0) this.element.scrollTop = 0;
    else this.selected?.scrollIntoView({ block: 'nearest' });
  }

  #select(place: number): void {
    this.selected?.setAttribute('aria-selected', 'false');
    this.#selected = place;
    this.selected?.setAttribute('aria-selected', 'true');
    if (this.selected) this.#input.setAttribute('aria-activedescendant', this.selected.id);
    else this.#input.removeAttribute('aria-activedescendant');
  }
}

/** An empty group is hidden by the style sheet, which also prints its label. */
export function optionGroup(label: string): HTMLElement {
  return element('div', { role: 'group', 'aria-label': label });
}
