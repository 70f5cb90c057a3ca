// The buttons that the playground, the designer and an edited sample share.
import { toolPage } from '../../catalog/urls.ts';
import { button } from '../editor/button.ts';
import { language, say } from '../editor/messages.ts';
import { SYNTAXES } from '../editor/template.ts';
import { element } from '../element.ts';
import { siteUrl } from '../load-script.ts';
import type { Desk } from './desk.ts';
import { shareFragment } from './share-link.ts';

type EditingTool = 'playground' | 'designer';

function linkTo(tool: EditingTool, { editor }: Desk): string {
  return siteUrl(toolPage(tool, language)) + shareFragment(editor.file);
}

export function downloadFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  element('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A page served without HTTPS has no clipboard, and any browser may refuse it. */
async function copy({ notices }: Desk, text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.confirm(confirmation);
  } catch {
    const field = element('textarea', { readonly: '', rows: '2', 'aria-label': say.copy }, text);
    notices.warn(say.copyRefused, field);
    field.focus();
    field.select();
  }
}

export function openButton(desk: Desk): HTMLElement {
  const picker = element('input', { type: 'file' });
  picker.addEventListener('change', async () => {
    await desk.openFiles(picker.files ?? []);
    // Choosing the same file again must count as a change.
    picker.value = '';
  });
  return button(say.open, () => picker.click());
}

export function downloadButton({ editor }: Desk): HTMLElement {
  return button(say.download, () => {
    const { syntax, text } = editor.file;
    // With a text type, a browser adds .txt to a name that it does not know.
    downloadFile(SYNTAXES[syntax].fileName, new Blob([text], { type: 'application/octet-stream' }));
  });
}

export function copyButton(desk: Desk): HTMLElement {
  return button(say.copy, () => copy(desk, desk.editor.file.text, say.copied));
}

export function shareButton(desk: Desk, tool: EditingTool): HTMLElement {
  const confirmation = location.protocol === 'file:' ? say.localLinkCopied : say.linkCopied;
  return button(say.share, () => copy(desk, linkTo(tool, desk), confirmation));
}

/** Takes the text to the other tool. */
export function handOverButton(desk: Desk, tool: EditingTool): HTMLElement {
  return button(say.openIn[tool], () => location.assign(linkTo(tool, desk)));
}
