// Pagefind is fed through a pipe. On a thread of its own, it is not left waiting while the main one renders.
import { parentPort, workerData } from 'node:worker_threads';
import { type CustomRecord, close, createIndex } from 'pagefind';

export interface PagefindJob {
  records: CustomRecord[];
  outputPath: string;
}

/** Pages share files past this many in a part, which keeps a site far below a host's limit. */
const MAX_FRAGMENTS = 64;

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
}

try {
  for (const { records, outputPath } of workerData as PagefindJob[]) {
    const { index, errors } = await createIndex({ maxFragments: MAX_FRAGMENTS });
    if (!index) throw new Error(`Pagefind failed: ${errors.join('; ')}`);
    (await Promise.all(records.map((record) => index.addCustomRecord(record)))).forEach(check);
    check(await index.writeFiles({ outputPath }));
    await index.deleteIndex();
  }
} finally {
  await close();
}
parentPort?.postMessage('done');
