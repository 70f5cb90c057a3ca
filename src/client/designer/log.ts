import { element } from '../element.ts';
import { words } from './words.ts';

const MOST_KEPT = 50;

/** What the designer did or refused, newest first. */
export class Log {
  readonly element = element('div', { class: 'activity', role: 'log', 'aria-label': words.activity });

  note(message: string): void {
    this.#add(element('p', {}, message));
  }

  refuse(message: string): void {
    this.#add(element('p', { class: 'refused' }, message));
    this.element.scrollTo(0, 0);
  }

  #add(line: HTMLElement): void {
    this.element.prepend(line);
    this.element.children[MOST_KEPT]?.remove();
  }
}
