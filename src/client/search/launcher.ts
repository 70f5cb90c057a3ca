// Every page carries this. It shows a real input at once, so that no key is lost while the rest loads.
import { launcherMessages } from '../../i18n/search.ts';
import { SITE_INDEX, type SiteIndexData } from '../../search/files.ts';
import { element } from '../element.ts';
import { loadBundle, loadData } from '../load-script.ts';
import { currentLanguage, loadStyles, whenParsed } from '../page-context.ts';

export interface SearchShell {
  dialog: HTMLDialogElement;
  input: HTMLInputElement;
  /** What the input held when Enter was pressed, if that was before the box was ready. */
  submitted?: string;
}

declare global {
  /** Set by the search bundle. It is called each time the dialog opens. */
  var stackdexOpenSearch: (shell: SearchShell, data: SiteIndexData) => void;
}

/** Safari ends a composition before its Enter key arrives, and marks the key with code 229 instead. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

function createShell(): SearchShell {
  const { label } = launcherMessages[currentLanguage()];
  const input = element('input', {
    type: 'search',
    placeholder: label,
    'aria-label': label,
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
    style: 'width:100%;font:inherit',
  });
  const style = 'width:min(46rem,100%);margin-top:10vh;border:0;border-radius:12px';
  const shell: SearchShell = { input, dialog: element('dialog', { 'aria-label': label, style }, input) };
  input.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && !isComposing(event)) shell.submitted = input.value;
  });
  document.body.append(shell.dialog);
  return shell;
}

let shell: SearchShell | undefined;

async function openSearch(query?: string): Promise<void> {
  shell ??= createShell();
  const { dialog, input } = shell;
  if (query !== undefined) input.value = query;
  if (!dialog.open) dialog.showModal();
  input.focus();
  input.select();
  const loading = Promise.all([
    loadData<SiteIndexData>(SITE_INDEX),
    loadBundle('search'),
    loadStyles('search'),
  ]);
  const [data] = await loading.catch(() => []);
  dialog.querySelector('[role=alert]')?.remove();
  if (data) stackdexOpenSearch(shell, data);
  else dialog.append(element('p', { role: 'alert' }, launcherMessages[currentLanguage()].failed));
}

function isShortcut({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return key?.toLowerCase() === 'k' && !altKey && !shiftKey;
  const isTyping =
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
  return key === '/' && !isTyping;
}

export function installSearchLauncher(): void {
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || isComposing(event) || !isShortcut(event)) return;
    event.preventDefault();
    void openSearch();
  });
  document.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('[data-open-search]')) void openSearch();
  });
  const query = new URLSearchParams(location.search).get('q');
  if (query !== null) whenParsed(() => void openSearch(query));
}
