import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { LANGUAGES, type Language } from '../../../src/catalog/vocabulary.ts';
import { FULL_TEXT_FOLDER, FULL_TEXT_PARTS, type FullTextPart } from '../../../src/search/files.ts';
import { contentHash } from '../../files/content-hash.ts';
import type { FileRecord } from '../output/folder-writer.ts';
import type { Workspace } from '../output/workspace.ts';
import { dataScript } from '../output-file.ts';
import { type RecordSource, recordSources } from './full-text-records.ts';
import type { PagefindThread } from './pagefind-thread.ts';
import type { SearchedPages } from './searched-pages.ts';

const MIN_RECORDS_PER_PART = 500;
const MAX_PARTS = 8;

interface Part {
  language: Language;
  place: number;
  records: RecordSource[];
  inputs: string;
  /** Where Pagefind writes it. */
  outputPath: string;
  files: FileRecord[] | undefined;
}

/** A page's part follows from its name, so an edit changes one part, and each part is a fair sample for ranking. */
function splitRecords(records: readonly RecordSource[]): RecordSource[][] {
  let count = 1;
  while (count < MAX_PARTS && records.length >= 2 * count * MIN_RECORDS_PER_PART) count *= 2;
  const parts = Array.from({ length: count }, (): RecordSource[] => []);
  for (const record of records) parts[crc32(record.key) % count]?.push(record);
  return parts.filter((part) => part.length > 0);
}

function partsOf(
  pages: SearchedPages,
  language: Language,
  { site, madeFrom, scratchFolder }: Workspace,
): Part[] {
  return splitRecords(recordSources(pages, language)).map((records, place) => {
    const inputs = `full text ${language} ${place} ${contentHash(records.map(({ stamp }) => stamp).join())}`;
    const outputPath = join(scratchFolder, `full-text-${language}-${place}`);
    return { language, place, records, inputs, outputPath, files: madeFrom.keep(site, inputs) };
  });
}

/** Moves what Pagefind wrote into the site. It names its files by their content, so their names can name the folder. */
function adoptPart(
  { language, outputPath }: Part,
  files: readonly FileRecord[],
  { site }: Workspace,
): FileRecord[] {
  const folder = `${FULL_TEXT_FOLDER}/${language}-${contentHash(files.map(({ path }) => path).join())}`;
  mkdirSync(join(site.root, FULL_TEXT_FOLDER), { recursive: true });
  renameSync(outputPath, join(site.root, folder));
  return files.map((file) => site.adopt({ ...file, path: `${folder}/${file.path}` }));
}

/** Writes Pagefind's index of descriptions and guides. Pagefind is at work by the time this returns its promise. */
export async function writeFullText(
  pages: SearchedPages,
  workspace: Workspace,
  pagefind: PagefindThread,
): Promise<void> {
  const parts = LANGUAGES.flatMap((language) => partsOf(pages, language, workspace));
  const changed = parts.filter(({ files }) => !files);
  const jobs = changed.map((part) => ({
    records: part.records.map(({ make }) => make()),
    outputPath: part.outputPath,
    hasEngine: part.place === 0,
  }));
  const written = jobs.length > 0 ? await pagefind.run(jobs) : [];
  for (const [index, part] of changed.entries())
    part.files = workspace.madeFrom.note(
      part.inputs,
      adoptPart(part, written[index] as FileRecord[], workspace),
    );

  const list = parts.map(
    ({ language, files }): FullTextPart => ({
      language,
      folder: files?.[0]?.path.split('/', 2).join('/') ?? '',
    }),
  );
  workspace.site.write(dataScript(FULL_TEXT_PARTS, list));
}
