import { siteUrl } from '../load-script.ts';
import { deployedVersion, download } from './download.ts';
import { offerOffline, ownRegistration } from './launcher.ts';
import { SERVICE_WORKER_FILE } from './manifest.ts';
import { type Action, megabytes, offerReload, Panel, say } from './panel.ts';
import { type Copy, isWhole, Store } from './store.ts';

async function startWorker(): Promise<void> {
  const registration =
    (await ownRegistration()) ?? (await navigator.serviceWorker.register(siteUrl(SERVICE_WORKER_FILE)));
  const worker = registration.active ?? registration.waiting ?? (registration.installing as ServiceWorker);
  while (worker.state !== 'activated' && worker.state !== 'redundant') {
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  if (worker.state === 'redundant') throw new Error('The service worker did not start.');
}

function describe({ files, storedFiles, storedBytes }: Copy): string {
  return storedFiles === files ? say.whole(files, megabytes(storedBytes)) : say.partial(storedFiles, files);
}

function reasonOf(error: unknown): string {
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return say.noRoom;
  // `fetch` fails with the first, and an error page in place of JSON with the second.
  return error instanceof TypeError || error instanceof SyntaxError ? say.unreachable : say.refused;
}

/** Makes, updates and removes the site's offline copy. The page downloads, because a browser soon stops a worker. */
export class OfflineCopy {
  readonly #container: HTMLElement;
  readonly #panel: Panel;
  readonly #store = new Store(siteUrl(''));
  readonly #cancel = new AbortController();
  readonly #remove: Action = [say.remove, () => void this.remove()];

  constructor(container: HTMLElement) {
    this.#container = container;
    this.#panel = new Panel(container);
  }

  /** On each page of a saved site: carries on with an unfinished copy, or fetches a new deployment. */
  async resume(): Promise<void> {
    const copy = await this.#store.current();
    this.#report(copy);
    const deployed = await deployedVersion(this.#store).catch(() => undefined);
    if (deployed !== undefined && (deployed !== copy?.version || !isWhole(copy))) await this.save();
  }

  async save(): Promise<void> {
    const store = this.#store;
    const { signal } = this.#cancel;
    const before = await store.current();
    this.#panel.show(before ? say.updating : say.saving, [this.#remove], { isBusy: true });
    const onProgress = (stored: number, total: number): void => this.#panel.showProgress(stored, total);
    const problems: string[] = [];
    try {
      await startWorker();
      // One tab at a time. The next finds the files already there.
      const { copy, stop } = await navigator.locks.request(store.prefix, { signal }, () =>
        download({ store, signal, onProgress }),
      );
      if (stop) problems.push(say[stop]);
      if (copy.version !== (await store.current())?.version) problems.push(say.oldCopyKept);
    } catch (error) {
      problems.push(reasonOf(error));
    }
    if (signal.aborted) return;
    const after = await store.current();
    this.#report(after, problems);
    if (before && before.version !== after?.version) offerReload();
  }

  async remove(): Promise<void> {
    this.#cancel.abort();
    await (await ownRegistration())?.unregister();
    await navigator.locks.request(this.#store.prefix, () => this.#store.keepOnly([]));
    offerOffline(this.#container).focus();
  }

  #report(copy: Copy | undefined, problems: readonly string[] = []): void {
    const again: Action = [
      isWhole(copy) && problems.length === 0 ? say.check : say.resume,
      () => void this.save(),
    ];
    const status = [...(copy ? [describe(copy)] : []), ...problems].join(' ');
    this.#panel.show(status || say.unfinished, [again, this.#remove]);
  }
}
