import { element } from '../element.ts';

export function button(
  label: string,
  action: () => unknown,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, label);
  made.addEventListener('click', action);
  return made;
}
