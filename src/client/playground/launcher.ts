// Every page carries this, and nothing else of the playground.
import { launchFailure } from '../../i18n/playground.ts';
import { loadBundle } from '../load-script.ts';
import { currentLanguage, loadStyles } from '../page-context.ts';

declare global {
  /** Set by the playground's bundle. */
  var stackdexEditInPlace: (launcher: HTMLElement) => void;
}

async function launch(button: HTMLElement): Promise<void> {
  button.dataset.label ??= button.textContent ?? '';
  button.ariaBusy = 'true';
  const loaded = await Promise.all([loadBundle('playground'), loadStyles('playground')]).catch(
    () => undefined,
  );
  button.ariaBusy = null;
  button.textContent = loaded ? button.dataset.label : launchFailure[currentLanguage()];
  if (loaded) stackdexEditInPlace(button);
}

export function installPlaygroundLauncher(): void {
  document.addEventListener('click', ({ target }) => {
    const button = target instanceof Element && target.closest<HTMLElement>('[data-edit-sample]');
    if (button) void launch(button);
  });
}
