import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { LANGUAGES, type Language } from '../../../src/catalog/vocabulary.ts';
import { FULL_TEXT_FOLDER, FULL_TEXT_PARTS, type FullTextPart } from '../../../src/search/files.ts';
import { contentHash } from '../../files/content-hash.ts';
import { type FileRecord, recordOf } from '../output/folder-writer.ts';
import type { Workspace } from '../output/workspace.ts';
import { dataScript } from '../output-file.ts';
import { type RecordSource, recordSources } from './full-text-records.ts';
import type { PagefindThread } from './pagefind-thread.ts';
import type { SearchedPages } from './searched-pages.ts';

const MIN_RECORDS_PER_PART = 500;
const MAX_PARTS = 8;

const INDEX_FILE = /^pagefind-entry\.json$|\.pf_\w+$/;
/** A language's first part serves these for all. Pagefind's own user interfaces are left out. */
const ENGINE_FILE = /^pagefind(?:-worker)?\.js$|^wasm\./;

interface Part {
  language: Language;
  place: number;
  records: RecordSource[];
  inputs: string;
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

function partsOf(pages: SearchedPages, language: Language, { site, madeFrom }: Workspace): Part[] {
  return splitRecords(recordSources(pages, language)).map((records, place) => {
    const inputs = `full text ${language} ${place} ${contentHash(records.map(({ stamp }) => stamp).join())}`;
    return { language, place, records, inputs, files: madeFrom.keep(site, inputs) };
  });
}

/** Moves what Pagefind wrote into the site. It names its files by their content, so their names can name the folder. */
function adoptPart({ language, place }: Part, written: string, { site }: Workspace): FileRecord[] {
  const paths: string[] = [];
  for (const child of readdirSync(written, { withFileTypes: true })) {
    const { name } = child;
    if (child.isDirectory()) paths.push(...readdirSync(join(written, name)).map((file) => `${name}/${file}`));
    else if (INDEX_FILE.test(name) || (place === 0 && ENGINE_FILE.test(name))) paths.push(name);
    else rmSync(join(written, name));
  }
  const folder = `${FULL_TEXT_FOLDER}/${language}-${contentHash(paths.sort().join())}`;
  mkdirSync(join(site.root, FULL_TEXT_FOLDER), { recursive: true });
  renameSync(written, join(site.root, folder));
  return paths
    .map((path) => `${folder}/${path}`)
    .map((path) => site.adopt(recordOf({ path, content: readFileSync(join(site.root, path)) })));
}

/** Writes Pagefind's index of descriptions and guides. Pagefind is at work by the time this returns its promise. */
export async function writeFullText(
  pages: SearchedPages,
  workspace: Workspace,
  pagefind: PagefindThread,
): Promise<void> {
  const parts = LANGUAGES.flatMap((language) => partsOf(pages, language, workspace));
  const changed = parts.filter(({ files }) => !files);
  const outputOf = ({ language, place }: Part): string =>
    join(workspace.scratchFolder, `full-text-${language}-${place}`);
  if (changed.length > 0)
    await pagefind.run(
      changed.map((part) => ({
        records: part.records.map(({ make }) => make()),
        outputPath: outputOf(part),
      })),
    );
  for (const part of changed)
    part.files = workspace.madeFrom.note(part.inputs, adoptPart(part, outputOf(part), workspace));

  const list = parts.map(
    ({ language, files }): FullTextPart => ({
      language,
      folder: files?.[0]?.path.split('/', 2).join('/') ?? '',
    }),
  );
  workspace.site.write(dataScript(FULL_TEXT_PARTS, list));
}
