// Work that needs no catalog. Pagefind is fed through a pipe, and here it is not left waiting while the main thread works.
import { parentPort } from 'node:worker_threads';
import { inspectOutput } from './output/previous-output.ts';
import { type PagefindJob, startPagefind, writeIndexes } from './search/run-pagefind.ts';

export type HelperJob = { inspect: string[] } | { index: PagefindJob[] };

await startPagefind();

parentPort?.on('message', async (job: HelperJob) => {
  // Should Pagefind's process die, no answer comes. With nothing else to wait for, the thread then ends.
  parentPort?.unref();
  const result = 'inspect' in job ? job.inspect.map(inspectOutput) : await writeIndexes(job.index);
  parentPort?.ref();
  parentPort?.postMessage(result);
});
