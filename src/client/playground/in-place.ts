import fnv1a from '@sindresorhus/fnv1a';
import { button } from '../editor/button.ts';
import { findingsList } from '../editor/findings-list.ts';
import { say } from '../editor/messages.ts';
import { syntaxNamed, type Template } from '../editor/template.ts';
import { element } from '../element.ts';
import { sampleCode } from '../page/copy.ts';
import { copyButton, downloadButton, handOverButton, shareButton } from './controls.ts';
import { Desk } from './desk.ts';
import { RunPanel } from './run-panel.ts';

const desks = new WeakMap<Element, Desk>();

function createDesk(figure: HTMLElement, launcher: HTMLElement): Desk {
  const sample: Template = {
    syntax: syntaxNamed(figure.dataset.language ?? '') ?? 'yaml',
    text: sampleCode(figure),
  };
  const editorBox = element('div', { class: 'editor-box' });
  const live = element('div', { class: 'live-sample' }, editorBox);
  figure.append(live);
  const desk = new Desk(editorBox, `sample:${fnv1a(sample.text, { size: 32 }).toString(36)}`, sample);
  const { editor, notices } = desk;

  const reset = button(say.reset, () => {
    notices.withdraw(say.restored);
    editor.replace(sample);
  });
  const close = button(say.close, () => {
    figure.classList.remove('editing');
    launcher.focus();
  });
  const exports = [downloadButton(desk), copyButton(desk), shareButton(desk, 'playground')];
  const toolbar = element(
    'div',
    { class: 'toolbar' },
    element('div', {}, handOverButton(desk, 'playground'), ...exports),
    element('div', {}, reset, close),
  );
  live.prepend(toolbar, notices.element);
  live.append(findingsList(editor), new RunPanel(editor).element);
  desk.acceptDrops(live);
  if (editor.template.text !== sample.text) notices.inform(say.restored);
  if (figure.querySelector('.verdict.excerpt')) notices.inform(say.excerpt);
  return desk;
}

/** Turns the sample around its "Edit and run" button into an editor. */
export function editInPlace(launcher: HTMLElement): void {
  const figure = launcher.closest('.sample') as HTMLElement;
  figure.classList.add('editing');
  const desk = desks.get(figure) ?? createDesk(figure, launcher);
  desks.set(figure, desk);
  desk.editor.view.focus();
  figure.querySelector('.findings')?.scrollIntoView({ block: 'nearest' });
}
