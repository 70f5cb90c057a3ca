// What the build, the page and the service worker agree on. The paths are relative to the site's root.

export const SERVICE_WORKER_FILE = 'service-worker.js';
export const MANIFEST_FILE = 'offline/manifest.json';
/** The manifest's version alone, so that looking for an update costs a few bytes. */
export const VERSION_FILE = 'offline/version.json';

export type ManifestFile = [path: string, size: number, hash: string];

export interface Manifest {
  version: string;
  files: ManifestFile[];
}

/** A request with this parameter goes past every site's service worker. Its value also defeats stale caches. */
export const FRESH_PARAMETER = 'stackdex-fresh';
