import { Thread } from '../../thread.ts';
import type { FileRecord } from '../output/folder-writer.ts';
import type { PagefindJob } from './full-text.worker.ts';

/** A query loads a chunk of every part, so chunks are as much smaller than Pagefind's 20,000 as parts are many. */
const CHUNK_SIZE = '2500';

export type PagefindThread = Thread<PagefindJob[], FileRecord[][]>;

/** Pagefind's own process ends with the thread, whose pipe it reads. */
export function pagefindThread(): PagefindThread {
  return new Thread('full-text', { env: { ...process.env, PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE: CHUNK_SIZE } });
}
