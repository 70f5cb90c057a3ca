import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { crc32 } from 'node:zlib';
import type { CustomRecord } from 'pagefind';
import { globSync } from 'tinyglobby';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { LANGUAGES, type Language } from '../../../src/catalog/vocabulary.ts';
import { FULL_TEXT_FOLDER, FULL_TEXT_PARTS, type FullTextPart } from '../../../src/search/files.ts';
import { BuildCache } from '../../files/build-cache.ts';
import { contentHash } from '../../files/content-hash.ts';
import { installationPath } from '../../files/installation.ts';
import { dataScript, type OutputFile } from '../output-file.ts';
import type { PagefindJob } from './full-text.worker.ts';
import { fullTextRecords } from './full-text-records.ts';

const MIN_RECORDS_PER_PART = 500;
const MAX_PARTS = 8;
/** A query loads a chunk of every part, so chunks are as much smaller than Pagefind's 20,000 as parts are many. */
const CHUNK_SIZE = '2500';

const INDEX_FILES = ['pagefind-entry.json', '*.pf_meta', '{index,fragment,filter}/*'];
/** A language's first part serves these for all. Pagefind's own user interfaces are left out. */
const ENGINE_FILES = ['pagefind.js', 'pagefind-worker.js', 'wasm.*.pagefind'];

type StoredFile = [path: string, base64: string];

interface Part extends PagefindJob {
  language: Language;
  folder: string;
  patterns: string[];
  cache: BuildCache<StoredFile[]>;
  files: StoredFile[] | undefined;
}

/** A page's part follows from its address, so an edit changes one part, and each part is a fair sample for ranking. */
function splitRecords(records: readonly CustomRecord[]): CustomRecord[][] {
  let count = 1;
  while (count < MAX_PARTS && records.length >= 2 * count * MIN_RECORDS_PER_PART) count *= 2;
  const parts = Array.from({ length: count }, (): CustomRecord[] => []);
  for (const record of records) parts[crc32(record.url) % count]?.push(record);
  return parts.filter((part) => part.length > 0);
}

function partsOf(catalogs: readonly Catalog[], language: Language, cacheFolder: string): Part[] {
  return splitRecords(fullTextRecords(catalogs, language)).map((records, place) => {
    const name = `${language}-${place}`;
    const cache = new BuildCache<StoredFile[]>(cacheFolder, `full-text-${name}`, records);
    return {
      language,
      records,
      folder: `${FULL_TEXT_FOLDER}/${name}`,
      outputPath: join(cacheFolder, `full-text-${name}`),
      patterns: place === 0 ? [...INDEX_FILES, ...ENGINE_FILES] : INDEX_FILES,
      cache,
      files: cache.read(),
    };
  });
}

async function runPagefind(parts: readonly Part[]): Promise<void> {
  for (const { outputPath } of parts) rmSync(outputPath, { recursive: true, force: true });
  // One core is the renderer's.
  const threads = String(Math.max(1, availableParallelism() - 1));
  const worker = new Worker(installationPath('lib/full-text.worker.js'), {
    workerData: parts.map(({ records, outputPath }): PagefindJob => ({ records, outputPath })),
    env: {
      ...process.env,
      PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE: CHUNK_SIZE,
      TOKIO_WORKER_THREADS: threads,
      RAYON_NUM_THREADS: threads,
    },
  });
  await once(worker, 'message');
  worker.unref();
  for (const part of parts) {
    const paths = globSync(part.patterns, { cwd: part.outputPath }).sort();
    part.files = paths.map((path) => [path, readFileSync(join(part.outputPath, path), 'base64')]);
    part.cache.write(part.files);
    rmSync(part.outputPath, { recursive: true });
  }
}

/**
 * Pagefind's index of descriptions and guides. It is at work by the time this returns its promise.
 * Parts whose text has not changed come from `cacheFolder`, which should last between builds.
 */
export async function fullTextFiles(
  catalogs: readonly Catalog[],
  cacheFolder: string,
): Promise<OutputFile[]> {
  const parts = LANGUAGES.flatMap((language) => partsOf(catalogs, language, cacheFolder));
  const changed = parts.filter(({ files }) => !files);
  if (changed.length > 0) await runPagefind(changed);

  // Pagefind names its files by their content, so their names are enough for a tag.
  const list = parts.map(
    ({ language, folder, files = [] }): FullTextPart => ({
      language,
      folder,
      tag: contentHash(files.map(([path]) => path).join()),
    }),
  );
  return [
    dataScript(FULL_TEXT_PARTS, list),
    ...parts.flatMap(({ folder, files = [] }) =>
      files.map(([path, base64]) => ({ path: `${folder}/${path}`, content: Buffer.from(base64, 'base64') })),
    ),
  ];
}
