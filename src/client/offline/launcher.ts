// Every page carries this. It requests nothing until the reader asks for an offline copy.
import { offerMessages } from '../../i18n/offline.ts';
import { element } from '../element.ts';
import { loadBundle, siteUrl } from '../load-script.ts';
import { currentLanguage, loadStyles, whenParsed } from '../page-context.ts';

declare global {
  /** Set by the offline bundle. */
  var stackdexOffline: (container: HTMLElement, step: 'save' | 'resume') => Promise<void>;
}

/** The worker of a site in a folder above this one does not count. */
export async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(siteUrl(''));
  return registration?.scope === siteUrl('') ? registration : undefined;
}

async function start(container: HTMLElement, step: 'save' | 'resume'): Promise<void> {
  try {
    await Promise.all([loadBundle('offline'), loadStyles('offline')]);
  } catch {
    offerOffline(container).textContent = offerMessages[currentLanguage()].failed;
    return;
  }
  await stackdexOffline(container, step);
}

export function offerOffline(container: HTMLElement): HTMLButtonElement {
  const label = offerMessages[currentLanguage()].offer;
  const button = element('button', { type: 'button', style: 'margin-top:.4rem;padding:.25rem .7rem' }, label);
  button.addEventListener('click', () => void start(container, 'save'), { once: true });
  container.className = '';
  container.replaceChildren(button);
  return button;
}

export function installOfflineLauncher(): void {
  // A site opened from disk is offline already, and plain HTTP has no service workers.
  if (location.protocol === 'file:' || !('serviceWorker' in navigator)) return;
  whenParsed(async () => {
    const container = document.querySelector<HTMLElement>('[data-offline]');
    if (!container) return;
    offerOffline(container);
    // A browser that blocks storage rejects this, and says so if the reader asks for a copy.
    if (await ownRegistration().catch(() => undefined)) await start(container, 'resume');
  });
}
