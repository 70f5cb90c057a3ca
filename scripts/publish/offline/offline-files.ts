import { assetPath } from '../../../src/catalog/urls.ts';
import {
  MANIFEST_FILE,
  type Manifest,
  type ManifestFile,
  SERVICE_WORKER_FILE,
  VERSION_FILE,
} from '../../../src/client/offline/manifest.ts';
import { contentHash } from '../../files/content-hash.ts';
import type { OutputFile } from '../output-file.ts';

export interface SiteFile {
  path: string;
  size: number;
  /** Any text that changes when the content does. */
  hash: string;
}

/** Hosts keep such files to themselves, so a copy that needed them could never be whole. */
const UNSERVED = /(?:^|\/)\.|^_[^/]*$/;
/** These come last, so that an unfinished copy has what a reader needs. */
const FOR_TOOLS = /^catalogs\/|\.md$/;
const HASH_LENGTH = 16;

export function offlineFiles(siteFiles: readonly SiteFile[]): OutputFile[] {
  const [forReaders, forTools]: [ManifestFile[], ManifestFile[]] = [[], []];
  for (const { path, size, hash } of siteFiles) {
    if (!UNSERVED.test(path))
      (FOR_TOOLS.test(path) ? forTools : forReaders).push([path, size, hash.slice(0, HASH_LENGTH)]);
  }
  const files = [forReaders, forTools].flatMap((group) => group.sort((a, b) => (a[0] < b[0] ? -1 : 1)));
  const version = contentHash(JSON.stringify(files)).slice(0, HASH_LENGTH);
  return [
    // A worker controls only its own folder and those below, so it must be at the root.
    { path: SERVICE_WORKER_FILE, content: `importScripts('${assetPath('service-worker.js')}');\n` },
    { path: MANIFEST_FILE, content: JSON.stringify({ version, files } satisfies Manifest) },
    { path: VERSION_FILE, content: JSON.stringify({ version }) },
  ];
}
