import { isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import type { Finding, TextEdit } from '../../check/finding.ts';
import type { Span } from '../../check/reporter.ts';
import { assist } from './assist.ts';
import { basics, grammarOf } from './basics.ts';
import { diagnosticOf, spanOf } from './diagnostics.ts';
import { lineEndings, takeLineEndings, textWithLineEndings } from './line-endings.ts';
import { say } from './messages.ts';
import {
  detectSyntax,
  MAX_TEMPLATE_MEGABYTES,
  MAX_TEMPLATE_SIZE,
  type Syntax,
  type Template,
} from './template.ts';
import { checkTemplate } from './tools.ts';

interface Listeners {
  /** The text or its syntax changed. */
  change: () => void;
  /** Another template took the place of the text. */
  replace: () => void;
  /** For the text as it is now. */
  findings: (findings: readonly Finding[]) => void;
  /** Something to tell the user. */
  problem: (message: string) => void;
}

/** Up to this length a check runs on every key. A longer text is checked in a pause. */
const CHECKED_AT_ONCE = 60_000;
const PAUSE_MS = 300;

export class TemplateEditor {
  readonly view: EditorView;
  readonly #grammar = new Compartment();
  readonly #listeners: { [Name in keyof Listeners]: Listeners[Name][] } = {
    change: [],
    replace: [],
    findings: [],
    problem: [],
  };
  #template: Template;
  /** Empty from an edit until its check ends, so that no fix lands on text that has moved. */
  #findings: readonly Finding[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(parent: Element, { syntax, text }: Template) {
    const extensions = [
      assist(() => this.#template),
      keymap.of([{ key: 'Mod-.', run: () => this.#fixAtCursor() }]),
      basics(),
      lineEndings(text),
      this.#grammar.of(grammarOf(syntax)),
      EditorState.transactionFilter.of((transaction) => {
        if (!transaction.docChanged || transaction.newDoc.length <= MAX_TEMPLATE_SIZE) return transaction;
        this.#tell(say.tooLarge(MAX_TEMPLATE_MEGABYTES));
        return [];
      }),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
    this.#template = { syntax, text: this.view.state.doc.toString() };
    this.#scheduleCheck();
  }

  /** Lines end in LF. Offsets in edits and findings count in this text. It is one object until the next change. */
  get template(): Template {
    return this.#template;
  }

  /** To keep or hand on: with the line endings that the text came with. */
  get file(): Template {
    return { ...this.#template, text: textWithLineEndings(this.view.state) };
  }

  on<Name extends keyof Listeners>(name: Name, listener: Listeners[Name]): void {
    this.#listeners[name].push(listener);
  }

  /** One step of undo. All offsets count in the text before the edits. */
  applyEdits(edits: readonly TextEdit[]): void {
    this.view.dispatch({ changes: edits, annotations: isolateHistory.of('full') });
  }

  /** One step of undo, unless the editor has held nothing so far. */
  replace({ syntax, text }: Template): void {
    const { length } = this.view.state.doc;
    this.view.dispatch({
      changes: { from: 0, to: length, insert: text },
      effects: takeLineEndings(text),
      annotations: [
        isolateHistory.of('full'),
        Transaction.addToHistory.of(length > 0 || this.history.canUndo),
      ],
      selection: { anchor: 0 },
      scrollIntoView: true,
    });
    if (syntax !== this.#template.syntax) this.#changeTo({ ...this.#template, syntax });
    for (const listener of this.#listeners.replace) listener();
  }

  applyFix(finding: Finding): void {
    const [first] = finding.fix?.edits ?? [];
    if (!first || !this.#findings.includes(finding)) return;
    this.applyEdits(finding.fix?.edits ?? []);
    const end = first.from + first.insert.replace(/\n$/, '').length;
    this.reveal({ from: end, to: end });
    this.view.focus();
  }

  /** Selects it and scrolls to it, without taking the focus. */
  reveal(target: Span | Finding): void {
    const { from, to } = 'from' in target ? target : spanOf(this.view.state.doc, target);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  get history(): { canUndo: boolean; canRedo: boolean } {
    return { canUndo: undoDepth(this.view.state) > 0, canRedo: redoDepth(this.view.state) > 0 };
  }

  #onUpdate({ docChanged, state }: ViewUpdate): void {
    if (!docChanged) return;
    const text = state.doc.toString();
    this.#changeTo({ text, syntax: detectSyntax(text) ?? this.#template.syntax });
  }

  #changeTo(template: Template): void {
    const before: Syntax = this.#template.syntax;
    this.#template = template;
    this.#findings = [];
    if (template.syntax !== before)
      this.view.dispatch({ effects: this.#grammar.reconfigure(grammarOf(template.syntax)) });
    this.#scheduleCheck();
    for (const listener of this.#listeners.change) listener();
  }

  #scheduleCheck(): void {
    clearTimeout(this.#timer);
    const check = (): void => void this.#check();
    // A timer would let a frame go by, and the editor be laid out and painted twice for one key.
    if (this.#template.text.length <= CHECKED_AT_ONCE) queueMicrotask(check);
    else this.#timer = setTimeout(check, PAUSE_MS);
  }

  async #check(): Promise<void> {
    const template = this.#template;
    const findings =
      template.text.trim() === ''
        ? []
        : await checkTemplate(template).catch(() => this.#tell(say.loadFailed));
    if (!findings || template !== this.#template) return;
    this.#findings = findings;
    const { state } = this.view;
    const diagnostics = findings.map((finding) =>
      diagnosticOf(state.doc, finding, (fixed) => this.applyFix(fixed)),
    );
    this.view.dispatch(setDiagnostics(state, diagnostics));
    for (const listener of this.#listeners.findings) listener(findings);
  }

  #fixAtCursor(): boolean {
    const { doc, selection } = this.view.state;
    const { number } = doc.lineAt(selection.main.head);
    const finding = this.#findings.find(
      ({ fix, line, endLine }) => fix && line <= number && number <= endLine,
    );
    if (finding) this.applyFix(finding);
    return true;
  }

  #tell(message: string): undefined {
    for (const listener of this.#listeners.problem) listener(message);
  }
}
