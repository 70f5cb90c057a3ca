import { button } from '../editor/button.ts';
import { say } from '../editor/messages.ts';
import { element } from '../element.ts';

const CONFIRMATION_MS = 5000;

/** Messages to the user, each shown once however often it is told. */
export class Notices {
  readonly element = element('div', { class: 'notices', 'aria-live': 'polite' });
  readonly #shown = new Map<string, HTMLElement>();

  /** It stays until it is closed or withdrawn. */
  warn(message: string, attachment?: HTMLElement): void {
    if (attachment) this.withdraw(message);
    this.#show(message, 'callout danger', attachment);
  }

  inform(message: string): void {
    this.#show(message, 'callout');
  }

  confirm(message: string): void {
    this.inform(message);
    setTimeout(() => this.withdraw(message), CONFIRMATION_MS);
  }

  withdraw(message: string): void {
    this.#shown.get(message)?.remove();
    this.#shown.delete(message);
  }

  #show(message: string, style: string, attachment?: HTMLElement): void {
    if (this.#shown.has(message)) return;
    const close = button('×', () => this.withdraw(message), { 'aria-label': say.dismiss });
    const notice = element('div', { class: style }, element('span', {}, message, attachment), close);
    this.#shown.set(message, notice);
    this.element.append(notice);
  }
}
