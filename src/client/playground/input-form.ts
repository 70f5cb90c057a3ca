import type { InputValues, PlanInput, PlanValue } from '../../check/plan.ts';
import { pageSay, say } from '../editor/messages.ts';
import { element } from '../element.ts';

type Control = HTMLInputElement | HTMLSelectElement;

function textOf(value: PlanValue): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** An empty control stands for the default, which it shows as a hint. */
function controlFor(input: PlanInput): Control {
  const hint = input.default === undefined ? '' : textOf(input.default);
  const choices =
    input.choices ?? (input.type === 'boolean' || input.type === 'bool' ? [true, false] : undefined);
  if (choices && !input.sensitive) {
    const options = choices.map(textOf).map((value) => new Option(value, value));
    return element(
      'select',
      { autocomplete: 'off' },
      new Option(hint ? say.defaultValue(hint) : say.notSet, ''),
      ...options,
    );
  }
  const type = input.sensitive ? 'password' : 'text';
  const autocomplete = input.sensitive ? 'new-password' : 'off';
  return element('input', {
    type,
    autocomplete,
    placeholder: hint,
    autocapitalize: 'off',
    spellcheck: 'false',
  });
}

function labelled(input: PlanInput, control: Control): HTMLElement {
  const isNeeded = input.required && input.default === undefined;
  if (isNeeded) control.setAttribute('aria-required', 'true');
  return element(
    'label',
    {},
    element(
      'span',
      { class: 'spaced' },
      element('b', {}, input.name),
      input.type && element('span', { class: 'muted' }, input.type),
      isNeeded && element('span', { class: 'mark required' }, pageSay.marks.required),
    ),
    control,
    input.description && element('span', { class: 'muted' }, input.description),
  );
}

/** A control for each input. What is typed here lives in memory alone. */
export class InputForm {
  readonly element = element('div', { class: 'input-form' });
  /** It outlasts the controls, so a value survives a slip in its input's declaration. A secret stays with secret inputs. */
  readonly #typed = new Map<string, string>();
  #controls = new Map<string, Control>();
  #signature = '[]';

  get values(): InputValues {
    return new Map([...this.#controls].flatMap(([name, { value }]) => (value === '' ? [] : [[name, value]])));
  }

  /** True if the inputs differ from those shown before. */
  show(inputs: readonly PlanInput[]): boolean {
    const signature = JSON.stringify(inputs);
    if (signature === this.#signature) return false;
    this.#signature = signature;
    this.#controls = new Map();
    const labels = inputs.map((input) => {
      const control = controlFor(input);
      const key = `${input.sensitive} ${input.name}`;
      control.value = this.#typed.get(key) ?? '';
      control.addEventListener('input', () => this.#typed.set(key, control.value));
      this.#controls.set(input.name, control);
      return labelled(input, control);
    });
    this.element.replaceChildren(...labels);
    return true;
  }

  clear(): void {
    this.#typed.clear();
    this.show([]);
  }
}
