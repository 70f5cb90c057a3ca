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

async function writeIndex({ records, outputPath }: PagefindJob): Promise<void> {
  const index = await emptyIndex();
  const added = records.map((record) =>
    index.addCustomRecord({ ...record, content: condense(record.content) }),
  );
  (await Promise.all(added)).forEach(check);
  check(await index.writeFiles({ outputPath }));
  await index.deleteIndex();
}

// The first index starts Pagefind's process.
await (await emptyIndex()).deleteIndex();

parentPort?.on('message', async (jobs: PagefindJob[]) => {
  for (const job of jobs) await writeIndex(job);
  parentPort?.postMessage(undefined);
});
