import type { Finding } from '../../check/finding.ts';
import type { Span } from '../../check/reporter.ts';
import type { Draft } from '../../design/draft.ts';
import { type Graph, graphOf, type Link } from '../../design/graph.ts';
import { Refusal } from '../../design/refusal.ts';
import type { DesignNode, Sheet } from '../../design/sheet.ts';
import { spanOf } from '../editor/diagnostics.ts';
import { say } from '../editor/messages.ts';
import type { TemplateEditor } from '../editor/template-editor.ts';
import { Log } from './log.ts';
import { editTemplate, readSheet } from './sheets.ts';
import { words } from './words.ts';

type PlacedFinding = Finding & Span;
type Change = 'picture' | 'selection' | 'findings';

/** Typing is drawn in a pause, so that findings come first. */
const PAUSE_MS = 120;
/** The layout of more would hold the page up. */
const MOST_NODES = 500;

/** What the areas of the designer share. All of it but the selection is read from the editor's text. */
export class Workbench {
  readonly editor: TemplateEditor;
  readonly log = new Log();
  /** The last text that could be read. */
  sheet: Sheet | undefined;
  graph: Graph = { nodes: [], links: [], parents: new Map() };
  /** Why the picture does not show the text as it is now. */
  whyStale: string | undefined;
  selection: string[] = [];
  selectedLink: Link | undefined;
  findings: PlacedFinding[] = [];
  readonly #listeners: [Change, () => void][] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(editor: TemplateEditor) {
    this.editor = editor;
    editor.on('change', () => this.#readSoon(editor.view.hasFocus ? PAUSE_MS : 0));
    editor.on('findings', (findings) => {
      this.findings = findings.map((finding) => ({ ...finding, ...spanOf(editor.view.state.doc, finding) }));
      if (this.sheet?.text === editor.template.text) this.#emit('findings');
    });
    this.#readSoon(0);
  }

  get isStale(): boolean {
    return this.whyStale !== undefined;
  }

  on(changes: Change[], listener: () => void): void {
    for (const change of changes) this.#listeners.push([change, listener]);
  }

  node(id: string | undefined): DesignNode | undefined {
    return id === undefined ? undefined : this.sheet?.nodes.get(id);
  }

  nameOf(id: string): string {
    return this.node(id)?.name ?? id;
  }

  findingsIn({ from, to }: Span): PlacedFinding[] {
    return this.isStale ? [] : this.findings.filter((finding) => from <= finding.from && finding.from < to);
  }

  select(ids: string[], link?: Link): void {
    this.selection = ids.filter((id) => this.node(id));
    this.selectedLink = link;
    this.#emit('selection');
  }

  /** One step of undo. Operations wait their turn, as each may have to load entries. `done` runs before the redraw. */
  run<Result>(operation: (draft: Draft) => Result, done: (result: Result) => void): Promise<boolean> {
    const attempt = async (): Promise<boolean> => {
      const { template } = this.editor;
      const { edits, result } = await editTemplate(template, operation);
      if (template !== this.editor.template) return attempt();
      if (edits.length > 0) this.editor.applyEdits(edits);
      done(result);
      await this.#read();
      return true;
    };
    const outcome = this.#queue.then(attempt).catch((error: unknown) => {
      if (!(error instanceof Refusal)) console.error(error);
      this.log.refuse(
        `${error instanceof Refusal ? words.refusals[error.reason](error.subject) : say.loadFailed} ${words.notChanged}`,
      );
      // The form goes back to what the text holds.
      this.#emit('findings');
      return false;
    });
    this.#queue = outcome;
    return outcome;
  }

  #readSoon(delay: number): void {
    clearTimeout(this.#timer);
    // The editor tells the user when a catalog cannot be loaded.
    this.#timer = setTimeout(() => this.#read().catch(console.error), delay);
  }

  async #read(): Promise<void> {
    clearTimeout(this.#timer);
    const { template } = this.editor;
    const sheet = await readSheet(template);
    if (template !== this.editor.template) return;
    const isTooLarge = sheet && sheet.nodes.size > MOST_NODES;
    this.whyStale = isTooLarge ? words.tooManyNodes(MOST_NODES) : sheet ? undefined : words.stale;
    if (sheet && !isTooLarge) {
      this.sheet = sheet;
      this.graph = graphOf(sheet);
      this.selection = this.selection.filter((id) => sheet.nodes.has(id));
      this.selectedLink = undefined;
    }
    this.#emit('picture');
  }

  #emit(change: Change): void {
    for (const [wanted, listener] of this.#listeners) if (wanted === change) listener();
  }
}
