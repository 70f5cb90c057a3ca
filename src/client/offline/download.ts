import {
  FRESH_PARAMETER,
  MANIFEST_FILE,
  type Manifest,
  type ManifestFile,
  VERSION_FILE,
} from './manifest.ts';
import { type Copy, isWhole, type Store } from './store.ts';

const FILES_AT_ONCE = 8;
/** After this many requests in a row that get no answer, the site is taken to be out of reach. */
const MAX_SILENCES = 3 * FILES_AT_ONCE;

export interface Download {
  store: Store;
  signal: AbortSignal;
  onProgress(storedBytes: number, totalBytes: number): void;
}

export interface Outcome {
  /** How much of the newest version is stored. It may not be the copy in use. */
  copy: Copy;
  /** Why the download stopped early. */
  stop?: 'unreachable' | 'noRoom';
}

function fetchFresh(store: Store, path: string, tag: string, signal?: AbortSignal): Promise<Response> {
  return fetch(`${store.url(path)}?${FRESH_PARAMETER}=${tag}`, { cache: 'no-store', signal });
}

export async function deployedVersion(store: Store): Promise<string> {
  return (await (await fetchFresh(store, VERSION_FILE, String(Date.now()))).json()).version;
}

/** Reads from the copy in use each file that the new version has unchanged. */
async function reuser(store: Store): Promise<(file: ManifestFile) => Promise<Response | undefined>> {
  const { version = '' } = (await store.current()) ?? {};
  const old: Manifest | undefined = await (await store.read(version, MANIFEST_FILE))?.json();
  const hashes = new Map(old?.files.map(([path, , hash]) => [path, hash]));
  return async ([path, , hash]) => (hashes.get(path) === hash ? store.read(version, path) : undefined);
}

async function storeFiles(
  { store, signal, onProgress }: Download,
  { version, files }: Manifest,
): Promise<Outcome> {
  const [cache, reuse] = await Promise.all([store.open(version), reuser(store)]);
  const totalBytes = files.reduce((sum, [, size]) => sum + size, 0);
  const outcome: Outcome = { copy: { version, files: files.length, storedFiles: 0, storedBytes: 0 } };
  let silences = 0;

  const fetchFile = async ([path, , hash]: ManifestFile): Promise<Response | undefined> => {
    const response = await fetchFresh(store, path, hash, signal);
    silences = 0;
    // A browser refuses to show a page from a response that was redirected, as hosts do to drop `.html`.
    const headers = { 'content-type': response.headers.get('content-type') ?? 'application/octet-stream' };
    return response.ok ? new Response(await response.arrayBuffer(), { headers }) : undefined;
  };
  const storeFile = async (file: ManifestFile): Promise<void> => {
    const [path, size] = file;
    if (!(await cache.match(store.url(path)))) {
      // After a stop, the rest are still counted, so that the report says what is really there.
      const response = outcome.stop ? undefined : ((await reuse(file)) ?? (await fetchFile(file)));
      if (!response) return;
      await cache.put(store.url(path), response);
    }
    outcome.copy.storedFiles++;
    outcome.copy.storedBytes += size;
    onProgress(outcome.copy.storedBytes, totalBytes);
  };
  const noteFailure = (error: Error): void => {
    if (error.name === 'QuotaExceededError') outcome.stop = 'noRoom';
    else if (++silences >= MAX_SILENCES) outcome.stop ??= 'unreachable';
  };

  onProgress(0, totalBytes);
  const queue = files.values();
  const work = async (): Promise<void> => {
    for (const file of queue) if (!signal.aborted) await storeFile(file).catch(noteFailure);
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
  signal.throwIfAborted();
  return outcome;
}

/** Stores what is missing of the deployed site, and puts it to use unless that would lose a whole copy. */
export async function download(task: Download, attemptsLeft = 2): Promise<Outcome> {
  const { store, signal } = task;
  const manifest: Manifest = await (
    await fetchFresh(store, MANIFEST_FILE, String(Date.now()), signal)
  ).json();
  const before = await store.current();
  await store.keepOnly(['current', before?.version, manifest.version]);
  await (await store.open(manifest.version)).put(store.url(MANIFEST_FILE), Response.json(manifest));
  const outcome = await storeFiles(task, manifest);

  // A deployment during the download leaves files of two versions, which the next attempt throws away.
  const deployed = await deployedVersion(store).catch(() => manifest.version);
  if (deployed !== manifest.version) {
    if (attemptsLeft === 0) throw new TypeError('The site keeps changing.');
    return download(task, attemptsLeft - 1);
  }
  if (isWhole(outcome.copy) || !isWhole(before) || before?.version === manifest.version) {
    await store.use(outcome.copy);
    await store.keepOnly(['current', manifest.version]);
  }
  return outcome;
}
