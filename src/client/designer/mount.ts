import { StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { findingsList } from '../editor/findings-list.ts';
import { element } from '../element.ts';
import { Desk } from '../playground/desk.ts';
import { Canvas } from './canvas/canvas.ts';
import { propertyForm } from './form/form.ts';
import { Palette } from './palette.ts';
import type { DesignerSetup } from './setup.ts';
import { emptyTemplate } from './sheets.ts';
import { splitter } from './splitter.ts';
import { toolbarGroups } from './toolbar.ts';
import { words } from './words.ts';
import { Workbench } from './workbench.ts';

/** Its panel for finding and replacing counts too. */
const isInUse = ({ dom }: EditorView): boolean => dom.contains(document.activeElement);

/** Selecting a node shows its text, and putting the cursor in a node's text selects it. */
function followEachOther(bench: Workbench): void {
  const { editor } = bench;
  const showText = (): void => {
    const node = bench.node(bench.selection.at(-1));
    if (!node || isInUse(editor.view) || bench.sheet?.text !== editor.template.text) return;
    editor.reveal(node.nameSpan);
  };
  const selectAtCursor = (): void => {
    const { head } = editor.view.state.selection.main;
    const node = bench.graph.nodes.find(({ span }) => span.from <= head && head <= span.to);
    if (node && bench.sheet?.text === editor.template.text && bench.selection.join() !== node.id)
      bench.select([node.id]);
  };
  bench.on(['selection', 'picture'], showText);
  for (const type of ['click', 'keyup']) editor.view.contentDOM.addEventListener(type, selectAtCursor);
}

/** Unless the user is in the editor, only it scrolls. On a narrow screen the page would leave the canvas. */
const scrollEditorAlone = EditorView.scrollHandler.of((view, { from }) => {
  if (isInUse(view)) return false;
  view.scrollDOM.scrollTop = view.lineBlockAt(from).top;
  return true;
});

/** The editor's history is the only one. A text box keeps its own undo for what is being typed. */
function shareHistory(root: HTMLElement, { editor }: Workbench): void {
  root.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches('input, textarea');
    if (
      event.defaultPrevented ||
      isTyping ||
      !(event.ctrlKey || event.metaKey) ||
      (key !== 'z' && key !== 'y')
    )
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  });
}

export async function mountDesigner(root: HTMLElement): Promise<void> {
  const setup: DesignerSetup = JSON.parse(root.dataset.designer ?? '');
  const text = element('div', { class: 'text' });
  const areas = element('div', { class: 'areas' }, text);
  root.append(areas);
  const desk = new Desk(text, 'designer', emptyTemplate(setup.syntaxes[0] ?? 'yaml'));
  const bench = new Workbench(desk.editor);
  const palette = new Palette(bench);
  const form = propertyForm(bench);
  const editName = (): void => {
    const name = form.querySelector<HTMLInputElement>('.node-name');
    name?.focus();
    name?.select();
  };
  const canvas = new Canvas(bench, () => palette.dragged, editName);
  form.addEventListener('keydown', ({ key }) => key === 'Escape' && canvas.focus());

  const heading = root.querySelector('h1') as HTMLElement;
  areas.before(
    element('div', { class: 'toolbar' }, heading, ...toolbarGroups(desk, bench, canvas, setup)),
    desk.notices.element,
  );
  text.before(palette.element, canvas.element, form, splitter(areas));
  areas.append(
    element(
      'section',
      { class: 'log', 'aria-label': words.log, tabindex: '0' },
      bench.log.element,
      findingsList(desk.editor),
    ),
  );
  desk.editor.view.dispatch({ effects: StateEffect.appendConfig.of(scrollEditorAlone) });
  followEachOther(bench);
  shareHistory(root, bench);
  desk.acceptDrops(document.body);
  await desk.followLinks();
}
