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

export async function writeIndexes(jobs: readonly PagefindJob[]): Promise<void> {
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

/** The first index starts Pagefind's process. */
export async function startPagefind(): Promise<void> {
  await (await emptyIndex()).deleteIndex();
}
