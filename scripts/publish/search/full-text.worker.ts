// Pagefind is fed through a pipe. On a thread of its own, it is not left waiting while the main one renders.
import { parentPort, workerData } from 'node:worker_threads';
import { type CustomRecord, close, createIndex } from 'pagefind';
import { condense } from './condense.ts';

export interface PagefindJob {
  /** A list of `CustomRecord`, as JSON. */
  records: string;
  outputPath: string;
}

/** Pages share files past this many in a part, which keeps a site far below a host's limit. */
const MAX_FRAGMENTS = 64;
const STOP_MS = 1000;

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
}

try {
  for (const { records, outputPath } of workerData as PagefindJob[]) {
    const { index, errors } = await createIndex({ maxFragments: MAX_FRAGMENTS });
    if (!index) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
    const added = (JSON.parse(records) as CustomRecord[]).map((record) =>
      index.addCustomRecord({ ...record, content: condense(record.content) }),
    );
    (await Promise.all(added)).forEach(check);
    check(await index.writeFiles({ outputPath }));
    await index.deleteIndex();
  }
} finally {
  await close();
}
parentPort?.postMessage('done');
// Only this thread can collect the stopped process, which would otherwise linger as long as `serve` runs.
setTimeout(() => undefined, STOP_MS);
