import { type ComponentChild, h } from 'preact';

/** A button with a sign on it, and words for its name. */
export function signButton(
  sign: string,
  label: string,
  action: (button: Element) => unknown,
): ComponentChild {
  const onClick = (event: Event): unknown => action(event.currentTarget as Element);
  return h('button', { type: 'button', class: 'sign', 'aria-label': label, title: label, onClick }, sign);
}

const shownValues = new WeakMap<Element, string>();

/** It hands on its value when that is finished, and shows the text's value again if `commit` refuses it. */
export function textBox(
  value: string,
  commit: (typed: string) => Promise<boolean>,
  attributes: Record<string, unknown>,
): ComponentChild {
  // A redraw for another reason must not wipe what is being typed.
  const ref = (input: HTMLInputElement | null): void => {
    if (!input || shownValues.get(input) === value) return;
    shownValues.set(input, value);
    input.value = value;
  };
  const onChange = async (event: Event): Promise<void> => {
    const input = event.currentTarget as HTMLInputElement;
    const typed = input.value;
    await commit(typed);
    if (input.value === typed) input.value = shownValues.get(input) ?? '';
  };
  return h('input', { autocomplete: 'off', spellcheck: false, ...attributes, ref, onChange });
}
