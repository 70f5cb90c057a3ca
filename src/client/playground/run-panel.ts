import { render } from 'preact';
import type { Finding } from '../../check/finding.ts';
import { hasErrors } from '../../check/reporter.ts';
import { pageSay, say } from '../editor/messages.ts';
import type { TemplateEditor } from '../editor/template-editor.ts';
import { planTemplate } from '../editor/tools.ts';
import { element } from '../element.ts';
import { InputForm } from './input-form.ts';
import { planView } from './plan-view.ts';

/** The plan waits for a pause in typing, so that it never delays the findings. */
const PAUSE_MS = 150;

const identity = ({ line, column, rule }: Finding): string => `${line}:${column} ${rule}`;

/** The form for a template's inputs, and its plan. Both follow the editor. */
export class RunPanel {
  readonly element: HTMLElement;
  readonly #editor: TemplateEditor;
  readonly #form = new InputForm();
  readonly #inputFindings = element('div', { class: 'input-findings', role: 'status' });
  readonly #note = element('p', { class: 'callout warning', hidden: '' });
  readonly #plan = element('div', { class: 'plan' });
  #findings: readonly Finding[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(editor: TemplateEditor) {
    this.#editor = editor;
    const title = (text: string): HTMLElement => element('p', { class: 'pane-title' }, text);
    this.element = element(
      'div',
      { class: 'run-panel' },
      element(
        'div',
        { class: 'inputs-pane', role: 'group', 'aria-label': say.inputs },
        title(say.inputs),
        element('p', { class: 'muted' }, say.inputsNote),
        this.#form.element,
      ),
      element(
        'div',
        { class: 'plan-pane', role: 'group', 'aria-label': say.plan, tabindex: '0' },
        title(say.plan),
        this.#inputFindings,
        this.#note,
        this.#plan,
      ),
    );
    this.#form.element.addEventListener('input', () => this.#schedule());
    editor.on('change', () => clearTimeout(this.#timer));
    editor.on('findings', (findings) => {
      this.#findings = findings;
      this.#schedule();
    });
    editor.on('replace', () => {
      this.#form.clear();
      render(null, this.#plan);
    });
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#update().catch(() => this.#showNote(say.loadFailed)),
      this.#plan.hasChildNodes() ? PAUSE_MS : 0,
    );
  }

  async #update(): Promise<void> {
    const { template } = this.#editor;
    const plan = await planTemplate(template, this.#form.values);
    if (template !== this.#editor.template) return;
    const isBroken = hasErrors(this.#findings);
    const hadValues = this.#form.values.size > 0;
    // A template that cannot be read has no inputs, and the form should not come and go while it is typed.
    const formChanged = (!isBroken || plan.inputs.length > 0) && this.#form.show(plan.inputs);
    if (formChanged && (hadValues || this.#form.values.size > 0)) return this.#update();

    this.#showNote(isBroken ? (this.#plan.hasChildNodes() ? say.stalePlan : say.fixErrorsFirst) : '');
    this.#showInputFindings(isBroken || template.text.trim() === '' ? [] : plan.findings);
    if (!isBroken) render(planView(plan), this.#plan);
  }

  #showNote(text: string): void {
    this.#note.textContent = text;
    this.#note.hidden = text === '';
  }

  /** Those that only the inputs' values bring about. */
  #showInputFindings(findings: readonly Finding[]): void {
    const known = new Set(this.#findings.map(identity));
    const missing = findings
      .filter(({ rule }) => rule === 'missing-input')
      .map(({ expected }) => expected ?? '');
    const rows = findings
      .filter((finding) => finding.rule !== 'missing-input' && !known.has(identity(finding)))
      .map(({ severity, line, message }) =>
        element(
          'p',
          { class: `finding ${severity}` },
          element('b', {}, pageSay.severities[severity]),
          ` ${say.line(line)} · `,
          element('span', { lang: 'en' }, message),
        ),
      );
    if (missing.length > 0)
      rows.push(element('p', { class: 'finding' }, `${say.needsValues} ${missing.join(', ')}`));
    if (this.#inputFindings.textContent !== rows.map(({ textContent }) => textContent).join(''))
      this.#inputFindings.replaceChildren(...rows);
  }
}
