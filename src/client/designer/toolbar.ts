import { button } from '../editor/button.ts';
import { say } from '../editor/messages.ts';
import { element } from '../element.ts';
import {
  copyButton,
  downloadButton,
  downloadFile,
  handOverButton,
  openButton,
  shareButton,
} from '../playground/controls.ts';
import type { Desk } from '../playground/desk.ts';
import { draftsButton } from '../playground/drafts-dialog.ts';
import { clone, removeSelection } from './actions.ts';
import type { Canvas } from './canvas/canvas.ts';
import { exportSvg } from './canvas/export-svg.ts';
import { openMenu } from './menu.ts';
import type { DesignerSetup } from './setup.ts';
import { emptyTemplate } from './sheets.ts';
import { words } from './words.ts';
import type { Workbench } from './workbench.ts';

function newButton(desk: Desk, { syntaxes, examples }: DesignerSetup): HTMLElement {
  const items = [
    ...syntaxes.map((syntax) => ({
      label: say.syntaxes[syntax],
      action: () => desk.open(emptyTemplate(syntax)),
    })),
    ...examples.map((example) => ({
      label: example.title,
      detail: words.example,
      action: () => desk.open(example),
    })),
  ];
  const made = button(say.blank, () => openMenu(made, say.blank, items), { 'aria-haspopup': 'menu' });
  return made;
}

function editButtons(bench: Workbench): HTMLElement[] {
  const { editor } = bench;
  const buttons: [HTMLElement, () => boolean][] = [
    [button(words.undo, () => editor.undo()), () => editor.history.canUndo],
    [button(words.redo, () => editor.redo()), () => editor.history.canRedo],
    [button(words.clone, () => clone(bench)), () => bench.selection.length > 0],
    [
      button(words.remove, () => removeSelection(bench)),
      () => bench.selection.length > 0 || bench.selectedLink !== undefined,
    ],
  ];
  // A disabled button would drop the focus.
  bench.on(['picture', 'selection'], () => {
    for (const [made, isUsable] of buttons) made.setAttribute('aria-disabled', String(!isUsable()));
  });
  return buttons.map(([made]) => made);
}

export function toolbarGroups(
  desk: Desk,
  bench: Workbench,
  canvas: Canvas,
  setup: DesignerSetup,
): HTMLElement[] {
  const exportButton = button(words.exportSvg, () => downloadFile('stack.svg', exportSvg(canvas.picture)));
  return [
    element('div', {}, newButton(desk, setup), openButton(desk), draftsButton(desk)),
    element(
      'div',
      {},
      ...editButtons(bench),
      button(words.autoLayout, () => canvas.layOut()),
    ),
    element(
      'div',
      {},
      downloadButton(desk),
      exportButton,
      copyButton(desk),
      shareButton(desk, 'designer'),
      handOverButton(desk, 'playground'),
    ),
  ];
}
