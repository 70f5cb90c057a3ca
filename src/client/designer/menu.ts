import type { Point } from '../../design/geometry.ts';
import { button } from '../editor/button.ts';
import { element } from '../element.ts';

export interface MenuItem {
  label: string;
  detail?: string;
  action: () => unknown;
}

const MARGIN = 8;

/** Opens at a point of the window, or below an element. The focus goes back when it closes. */
export function openMenu(at: Point | Element, label: string, items: readonly MenuItem[]): void {
  const opener = document.activeElement as HTMLElement | null;
  const menu = element('div', { class: 'designer-menu', role: 'menu', 'aria-label': label });
  const listening = new AbortController();
  const dismiss = (): void => {
    listening.abort();
    menu.remove();
  };
  const close = (): void => {
    dismiss();
    opener?.focus({ preventScroll: true });
  };
  const buttons = items.map(({ label: text, detail, action }) => {
    const choose = (): void => {
      close();
      action();
    };
    const item = button(text, choose, { role: 'menuitem' });
    if (detail) item.append(' ', element('span', { class: 'muted' }, detail));
    return item;
  });
  const dismissIfOutside = ({ target }: Event): unknown => menu.contains(target as Node) || dismiss();
  for (const type of ['pointerdown', 'focusin'])
    addEventListener(type, dismissIfOutside, { capture: true, signal: listening.signal });
  menu.addEventListener('keydown', (event) => {
    const index = buttons.indexOf(event.target as HTMLButtonElement);
    const next = { ArrowDown: (index + 1) % buttons.length, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) buttons.at(next)?.focus();
    else if (event.key === 'Escape' || event.key === 'Tab') close();
    else return;
    event.preventDefault();
  });
  menu.append(...buttons);
  document.querySelector('.designer')?.append(menu);

  const { left, bottom } = at instanceof Element ? at.getBoundingClientRect() : { left: at.x, bottom: at.y };
  menu.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - menu.offsetWidth - MARGIN))}px`;
  menu.style.top = `${Math.max(MARGIN, Math.min(bottom, innerHeight - menu.offsetHeight - MARGIN))}px`;
  buttons[0]?.focus({ preventScroll: true });
}
