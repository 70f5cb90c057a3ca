import { availableParallelism } from 'node:os';
import type { HelperJob } from './helper.worker.ts';
import type { PreviousOutput } from './output/previous-output.ts';
import type { PagefindJob } from './search/run-pagefind.ts';
import { Thread } from './thread.ts';

/** A query loads a chunk of every part, so chunks are as much smaller than Pagefind's 20,000 as parts are many. */
const CHUNK_SIZE = '2500';

/** Inspects the previous output, and then runs Pagefind, whose own process ends with the thread. */
export class HelperThread extends Thread<HelperJob, unknown> {
  constructor() {
    // One core is the renderer's.
    const threads = String(Math.max(1, availableParallelism() - 1));
    super('helper', {
      env: {
        ...process.env,
        PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE: CHUNK_SIZE,
        TOKIO_WORKER_THREADS: threads,
        RAYON_NUM_THREADS: threads,
      },
    });
  }

  async inspect(roots: string[]): Promise<PreviousOutput[]> {
    return (await this.run({ inspect: roots })) as PreviousOutput[];
  }

  async index(jobs: PagefindJob[]): Promise<void> {
    await this.run({ index: jobs });
  }
}
