import { offlineMessages } from '../../i18n/offline.ts';
import { button } from '../editor/button.ts';
import { element } from '../element.ts';
import { currentLanguage } from '../page-context.ts';

export const say = offlineMessages[currentLanguage()];

const REPAINT_MS = 100;

export type Action = [label: string, action: () => void];

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function buttons(actions: readonly Action[]): HTMLElement[] {
  return actions.map(([label, action]) => button(label, action));
}

/** The footer's line about the offline copy. Screen readers hear its states, and not each step of progress. */
export class Panel {
  readonly #container: HTMLElement;
  readonly #status = element('span', { role: 'status' });
  readonly #bar = element('progress', { 'aria-label': say.saving });
  readonly #amount = element('span', { class: 'offline-amount' });
  readonly #actions = element('span', { class: 'offline-actions' });
  #paintedAt = 0;

  constructor(container: HTMLElement) {
    this.#container = container;
    const hadFocus = container.contains(document.activeElement);
    container.tabIndex = -1;
    container.classList.add('offline-panel');
    container.replaceChildren(this.#status, this.#bar, this.#amount, this.#actions);
    if (hadFocus) container.focus();
  }

  show(status: string, actions: readonly Action[], { isBusy = false } = {}): void {
    if (this.#actions.contains(document.activeElement)) this.#container.focus();
    this.#status.textContent = status;
    this.#actions.replaceChildren(...buttons(actions));
    this.#bar.hidden = !isBusy;
    this.#bar.removeAttribute('value');
    this.#amount.textContent = '';
    this.#paintedAt = 0;
  }

  showProgress(storedBytes: number, totalBytes: number): void {
    if (Date.now() - this.#paintedAt < REPAINT_MS) return;
    this.#paintedAt = Date.now();
    this.#bar.value = storedBytes / (totalBytes || 1);
    this.#amount.textContent = say.progress(megabytes(storedBytes), megabytes(totalBytes));
  }
}

/** The page on screen is from the copy that was just replaced, and the footer may be far out of sight. */
export function offerReload(): void {
  const notice = element('div', { role: 'status', class: 'offline-panel offline-notice' });
  document.body.append(notice);
  const actions: Action[] = [
    [say.reload, () => location.reload()],
    [say.dismiss, () => notice.remove()],
  ];
  notice.append(say.updated, ...buttons(actions));
}
