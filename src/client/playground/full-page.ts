import { button } from '../editor/button.ts';
import { findingsList } from '../editor/findings-list.ts';
import { say } from '../editor/messages.ts';
import type { Template } from '../editor/template.ts';
import { element } from '../element.ts';
import { copyButton, downloadButton, handOverButton, openButton, shareButton } from './controls.ts';
import { Desk } from './desk.ts';
import { draftsButton } from './drafts-dialog.ts';
import { RunPanel } from './run-panel.ts';
import type { PlaygroundSetup } from './setup.ts';

function examplesMenu(desk: Desk, examples: PlaygroundSetup['examples']): HTMLElement {
  const menu = element('select', { 'aria-label': say.examples }, new Option(say.examples, ''));
  menu.append(...examples.map(({ title }) => new Option(title)));
  menu.addEventListener('change', () => {
    const example = examples[menu.selectedIndex - 1];
    if (example) desk.open(example);
  });
  desk.editor.on('change', () => {
    if (examples[menu.selectedIndex - 1]?.text !== desk.editor.file.text) menu.selectedIndex = 0;
  });
  return menu;
}

function statusBar({ editor }: Desk): HTMLElement {
  const syntax = element('span', { class: 'syntax-name' }, say.syntaxes[editor.template.syntax]);
  editor.on('change', () => syntax.replaceChildren(say.syntaxes[editor.template.syntax]));
  return element('div', { class: 'status-bar' }, syntax, element('span', { class: 'keys' }, say.keys));
}

export async function mountPlayground(root: HTMLElement): Promise<void> {
  const { syntax, examples, hasDesigner }: PlaygroundSetup = JSON.parse(root.dataset.playground ?? '');
  const blank: Template = { syntax, text: '' };
  const editorBox = element('div', { class: 'editor-box' });
  const source = element('div', { class: 'source-pane' }, editorBox);
  const panes = element('div', { class: 'panes' }, source);
  root.append(panes);
  const desk = new Desk(editorBox, 'playground', examples[0] ?? blank);

  const startBlank = (): void => {
    desk.open(blank);
    desk.editor.view.focus();
  };
  const sources = [
    button(say.blank, startBlank),
    openButton(desk),
    draftsButton(desk),
    examples.length > 0 && examplesMenu(desk, examples),
  ];
  const exports = [
    downloadButton(desk),
    copyButton(desk),
    shareButton(desk, 'playground'),
    hasDesigner && handOverButton(desk, 'designer'),
  ];
  panes.before(
    element('div', { class: 'toolbar' }, element('div', {}, ...sources), element('div', {}, ...exports)),
    desk.notices.element,
  );
  source.append(findingsList(desk.editor), statusBar(desk));
  panes.append(new RunPanel(desk.editor).element);
  desk.acceptDrops(document.body);
  await desk.followLinks();
}
