import { withoutAosPrefix } from '../../catalog/lookup.ts';
import { button } from '../editor/button.ts';
import { pageSay, say } from '../editor/messages.ts';
import { element } from '../element.ts';
import { ifStorageWorks } from '../page/storage.ts';
import type { Desk } from './desk.ts';
import { draftStore } from './draft-keeper.ts';
import type { Draft } from './draft-store.ts';

const TYPE_NAMES = /(?<=type"?: "?)(?:Huawei)?Cloud\.\w+\.[\w.]+|(?<=^resource ")\w+/gm;
const NAMED_TYPES = 3;

/** A draft has no name, so the first types in it stand for one. */
function titleOf({ text }: Draft): string {
  const types = [...new Set(text.match(TYPE_NAMES))].slice(0, NAMED_TYPES).map(withoutAosPrefix);
  return types.join(', ') || text.trim().split('\n', 1)[0]?.slice(0, 80) || say.untitled;
}

function draftRow(desk: Desk, draft: Draft, dialog: HTMLDialogElement): HTMLElement {
  const time = new Date(draft.savedAt).toLocaleString(pageSay.languageTag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const facts = [say.syntaxes[draft.syntax], time, draft.id === desk.drafts.shownId && say.current];
  const open = button(
    titleOf(draft),
    () => {
      dialog.close();
      desk.open(draft);
    },
    { class: 'draft' },
  );
  open.append(element('span', { class: 'muted' }, facts.filter(Boolean).join(' · ')));
  const remove = button(say.remove, () => {
    if (remove.textContent === say.remove) return remove.replaceChildren(say.confirmRemove);
    draftStore.remove(draft.id);
    row.remove();
    dialog.querySelector('button')?.focus();
  });
  const row = element('li', {}, open, remove);
  return row;
}

function showDrafts(desk: Desk): void {
  const drafts = ifStorageWorks(() => draftStore.list()) ?? [];
  const dialog = element('dialog', { class: 'drafts', 'aria-label': say.drafts, closedby: 'any' });
  dialog.append(
    element(
      'div',
      { class: 'drafts-head' },
      element('h2', {}, say.drafts),
      button(say.close, () => dialog.close()),
    ),
    element('p', { class: 'muted' }, drafts.length > 0 ? say.draftsNote : say.noDrafts),
    element('ul', {}, ...drafts.map((draft) => draftRow(desk, draft, dialog))),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

export function draftsButton(desk: Desk): HTMLElement {
  return button(say.drafts, () => showDrafts(desk), { 'aria-haspopup': 'dialog' });
}
