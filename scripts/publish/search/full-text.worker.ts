// Pagefind is fed through a pipe. On a thread of its own, it is not left waiting while the main one renders.
import { parentPort } from 'node:worker_threads';
import { type CustomRecord, createIndex, type PagefindIndex } from 'pagefind';
import { condense } from './condense.ts';

export interface PagefindJob {
  records: CustomRecord[];
  outputPath: string;
}

/** Pages share files past this many in a part, which keeps a site far below a host's limit. */
const MAX_FRAGMENTS = 64;

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
}

async function emptyIndex(): Promise<PagefindIndex> {
  const { index, errors } = await createIndex({ maxFragments: MAX_FRAGMENTS });
  check({ errors });
  return index as PagefindIndex;
}

const condensed = (job: PagefindJob | undefined): CustomRecord[] =>
  job?.records.map((record) => ({ ...record, content: condense(record.content) })) ?? [];

async function writeIndexes(jobs: readonly PagefindJob[]): Promise<void> {
  let records = condensed(jobs[0]);
  for (const [place, { outputPath }] of jobs.entries()) {
    const index = await emptyIndex();
    (await Promise.all(records.map((record) => index.addCustomRecord(record)))).forEach(check);
    const written = index.writeFiles({ outputPath });
    // The next part is prepared while Pagefind writes this one.
    records = condensed(jobs[place + 1]);
    check(await written);
    await index.deleteIndex();
  }
}

// The first index starts Pagefind's process.
await (await emptyIndex()).deleteIndex();

parentPort?.on('message', async (jobs: PagefindJob[]) => {
  // Should Pagefind's process die, no answer comes. With nothing else to wait for, the thread then ends.
  parentPort?.unref();
  await writeIndexes(jobs);
  parentPort?.ref();
  parentPort?.postMessage(undefined);
});
