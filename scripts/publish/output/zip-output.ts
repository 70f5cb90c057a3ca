import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentHash } from '../../files/content-hash.ts';
import { InputError } from '../../files/problem.ts';
import type { Workspace } from './workspace.ts';

const ZIP_FILE = 'site.zip';

/** Zips the staged site, and gives the step that puts the zip in place. */
export async function stageZip(
  out: string,
  { site, scratchFolder, cacheFolder }: Workspace,
): Promise<() => void> {
  const [staged, final, record] = [
    join(scratchFolder, ZIP_FILE),
    join(out, ZIP_FILE),
    join(cacheFolder, 'zip-hashes'),
  ];
  const { writeZip } = await import('../offline/write-zip.ts');
  site.gather();
  await writeZip(site.root, staged);

  const hash = contentHash(readFileSync(staged));
  const previous = existsSync(final) ? contentHash(readFileSync(final)) : hash;
  if (previous !== hash && !(existsSync(record) && readFileSync(record, 'utf8').includes(previous))) {
    throw new InputError({
      file: final,
      message: 'The build would replace this file, which it did not write.',
      hint: 'Move it away.',
    });
  }
  return () => {
    // Both are ours until the rename is done.
    writeFileSync(record, `${previous} ${hash}`);
    renameSync(staged, final);
  };
}
