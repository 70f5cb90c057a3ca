import { element } from '../element.ts';
import { writeAddress } from './address.ts';
import { closeFromBackdrop } from './backdrop.ts';
import { Filters } from './filters.ts';
import { say } from './labels.ts';
import { isComposing, type SearchShell } from './launcher.ts';
import { Listbox } from './listbox.ts';
import { button, keyHelp, statusOf, welcome } from './messages.ts';
import { hasStarted } from './pagefind.ts';
import { Results } from './results.ts';
import type { SiteIndex } from './site-index.ts';

/** Downloads, the address and announcements wait for a pause in the typing. */
const PAUSE_MS = 120;
const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
  ['PageDown', 7],
  ['PageUp', -7],
]);

export class SearchBox {
  readonly #dialog: HTMLDialogElement;
  readonly #input: HTMLInputElement;
  readonly #index: SiteIndex;
  readonly #list: Listbox;
  readonly #filters: Filters;
  readonly #message = element('div', { class: 'search-message' });
  readonly #status = element('p', { role: 'status' });
  #results?: Results;
  #pause?: number;

  constructor({ dialog, input }: SearchShell, index: SiteIndex) {
    this.#dialog = dialog;
    this.#input = input;
    this.#index = index;
    this.#list = new Listbox(input);
    this.#filters = new Filters(index, () => this.update());
    // The input stays where it is, which keeps its focus and any composition under way.
    for (const part of [dialog, input]) part.removeAttribute('style');
    dialog.className = 'search-box';
    const foot = element('div', { class: 'search-foot' }, this.#status, keyHelp());
    const close = button('search-close', say.close, () => dialog.close());
    dialog.append(close, this.#filters.element, this.#list.element, this.#message, foot);

    input.addEventListener('input', (event) => (event as InputEvent).isComposing || this.update());
    input.addEventListener('compositionend', () => this.update());
    input.addEventListener('keydown', (event) => this.#onKey(event));
    this.#list.element.addEventListener('scroll', () => this.#continueList());
    this.#list.element.addEventListener('click', (event) => this.#onChoice(event));
    closeFromBackdrop(dialog);
    dialog.addEventListener('close', () => dialog.open || writeAddress(''));
  }

  update(): void {
    const query = this.#input.value.trim();
    const results: Results | undefined = query
      ? new Results(
          this.#index,
          query,
          this.#filters.value,
          () => results === this.#results && this.#refresh(),
        )
      : undefined;
    this.#results = results;
    this.#list.show(results ? [results.named, results.inText] : []);
    this.#showMessage();
    results?.better?.then(
      () => results === this.#results && this.update(),
      () => this.#status.replaceChildren(say.textFailed),
    );
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#afterPause(), PAUSE_MS);
  }

  /** Goes to the selected result, waiting for one if none has come yet. */
  async choose(inNewTab = false): Promise<void> {
    const query = this.#input.value;
    await this.#results?.better?.catch(() => undefined);
    if (!this.#list.selected) await this.#results?.searchText();
    if (query !== this.#input.value || !this.#dialog.open) return;
    const { selected } = this.#list;
    if (inNewTab && selected instanceof HTMLAnchorElement) window.open(selected.href);
    else selected?.click();
  }

  #afterPause(): void {
    this.#pause = undefined;
    if (!this.#dialog.open) return;
    writeAddress(this.#input.value.trim(), this.#filters.value);
    // A first search is several times slower than the rest, so it is made before the reader's.
    if (!this.#results) new Results(this.#index, 'a', {}, () => undefined);
    this.#results?.loadSummaries();
    // Pagefind doubles the download, so after a good answer it starts only for a reader who looks further.
    if (this.#results?.isAnswered && !hasStarted()) this.#results.offerText();
    else this.#continueList();
    this.#refresh();
  }

  /** Full text waits until its place, at the end of the list, is in sight. */
  #continueList(): void {
    const results = this.#results;
    if (results?.textState !== 'unasked' || results.better || this.#pause !== undefined) return;
    if (this.#list.isNearEnd) void results.searchText();
  }

  #refresh(): void {
    this.#list.refresh();
    this.#showMessage();
    const status = this.#results ? statusOf(this.#results) : '';
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  #showMessage(): void {
    const results = this.#results;
    const ask = (query: string): void => {
      this.#input.value = query;
      this.#input.focus();
      this.update();
    };
    this.#message.hidden = results !== undefined && results.count > 0;
    if (!results) this.#message.replaceChildren(...welcome(this.#index, ask));
    else if (results.better || ['unasked', 'searching'].includes(results.textState))
      this.#message.replaceChildren();
    else if (results.count === 0) {
      const withoutFilters = (): void => {
        this.#filters.clear();
        ask(this.#input.value);
      };
      this.#message.replaceChildren(element('p', {}, say.nothing(this.#input.value.trim())));
      if (results.textState === 'unavailable') this.#message.append(element('p', {}, say.textNeedsServer));
      if (this.#filters.isActive)
        this.#message.append(button('search-example', say.clearFilters, withoutFilters));
    }
  }

  #onKey(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    const steps = STEPS.get(event.key);
    if (steps) this.#list.move(steps);
    else if (event.key === 'Enter') void this.choose(event.ctrlKey || event.metaKey);
    // A search input would spend the first Escape on clearing itself.
    else if (event.key === 'Escape') this.#dialog.close();
    else return;
    event.preventDefault();
  }

  #onChoice({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): void {
    const link = (target as Element).closest('a');
    if (!link || ctrlKey || metaKey || shiftKey) return;
    clearTimeout(this.#pause);
    this.#pause = undefined;
    const isThisPage = link.pathname === location.pathname;
    // Left in the address, the search is where Back returns to.
    writeAddress(isThisPage ? '' : this.#input.value.trim(), this.#filters.value);
    if (!isThisPage) return;
    this.#dialog.close();
    if (link.hash === location.hash) dispatchEvent(new HashChangeEvent('hashchange'));
  }
}
