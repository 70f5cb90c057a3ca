// Answers from the stored copy first, so that a page and all that it loads are of one version.
import { FRESH_PARAMETER } from '../offline/manifest.ts';
import { Store } from '../offline/store.ts';

// TypeScript's types for workers cannot be loaded beside those for the DOM.
interface WorkerEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const store = new Store(worker.registration.scope);

/** The files that an address may mean, on hosts that serve folders and drop `.html`. */
function candidates(url: URL): string[] {
  const path = decodeURIComponent((url.origin + url.pathname).slice(store.root.length));
  return path === '' || path.endsWith('/') ? [`${path}index.html`] : [path, `${path}.html`];
}

async function stored(paths: readonly string[]): Promise<Response | undefined> {
  const copy = await store.current();
  for (const path of paths) {
    const response = copy && (await store.read(copy.version, path));
    if (response) return response;
  }
  return undefined;
}

async function notFound(request: Request): Promise<Response> {
  const page = request.mode === 'navigate' ? await stored(['404.html']) : undefined;
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

async function respond(request: Request, url: URL): Promise<Response> {
  // A malformed address, or storage that fails, leaves the request to the network.
  const response = await Promise.resolve(url)
    .then(candidates)
    .then(stored)
    .catch(() => undefined);
  return response ?? fetch(request).catch(() => notFound(request));
}

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== 'GET' || !url.href.startsWith(store.root) || url.searchParams.has(FRESH_PARAMETER))
    return;
  event.respondWith(respond(request, url));
});
