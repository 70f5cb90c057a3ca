import { EMPTY_BLUEPRINTS } from '../../design/blueprint/sheet.ts';
import { button } from '../editor/button.ts';
import { say } from '../editor/messages.ts';
import type { Syntax, Template } from '../editor/template.ts';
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
import { words } from './words.ts';
import type { Workbench } from './workbench.ts';

export function emptyTemplate(syntax: Syntax): Template {
  return { syntax, text: syntax === 'hcl' ? '' : EMPTY_BLUEPRINTS[syntax] };
}

function newButton(desk: Desk, syntaxes: readonly Syntax[]): HTMLElement {
  const items = syntaxes.map((syntax) => ({
    label: say.syntaxes[syntax],
    action: () => desk.open(emptyTemplate(syntax)),
  }));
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
  syntaxes: readonly Syntax[],
): HTMLElement[] {
  const exportButton = button(words.exportSvg, () => downloadFile('stack.svg', exportSvg(canvas.picture)));
  return [
    element('div', {}, newButton(desk, syntaxes), openButton(desk), draftsButton(desk)),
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
