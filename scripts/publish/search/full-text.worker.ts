// Pagefind is fed through a pipe. On a thread of its own, it is not left waiting while the main one renders.
import { parentPort } from 'node:worker_threads';
import { type CustomRecord, createIndex, type PagefindIndex } from 'pagefind';
import type { FileRecord } from '../output/folder-writer.ts';
import { condense } from './condense.ts';
import { type PartFolder, partFiles } from './part-files.ts';

export interface PagefindJob extends PartFolder {
  records: CustomRecord[];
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

/** Gives the files of each job. */
async function writeIndexes(jobs: readonly PagefindJob[]): Promise<FileRecord[][]> {
  const files: FileRecord[][] = [];
  let records = condensed(jobs[0]);
  for (const [place, { outputPath }] of jobs.entries()) {
    const index = await emptyIndex();
    (await Promise.all(records.map((record) => index.addCustomRecord(record)))).forEach(check);
    const written = index.writeFiles({ outputPath });
    // While Pagefind writes this part, the next is prepared and the last is listed.
    records = condensed(jobs[place + 1]);
    const previous = jobs[place - 1];
    if (previous) files.push(partFiles(previous));
    check(await written);
    await index.deleteIndex();
  }
  return [...files, ...jobs.slice(-1).map(partFiles)];
}

// The first index starts Pagefind's process.
await (await emptyIndex()).deleteIndex();

parentPort?.on('message', async (jobs: PagefindJob[]) => {
  // Should Pagefind's process die, no answer comes. With nothing else to wait for, the thread then ends.
  parentPort?.unref();
  const files = await writeIndexes(jobs);
  parentPort?.ref();
  parentPort?.postMessage(files);
});
