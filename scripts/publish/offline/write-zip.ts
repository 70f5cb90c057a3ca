import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import { glob } from 'tinyglobby';
import { InputError } from '../../files/problem.ts';

/** The limits of a zip file without the Zip64 extension. */
const MAX_FILES = 0xffff;
const MAX_BYTES = 0xffff_ffff;
const DEFLATE = 8;
const FILES_AT_ONCE = 64;
/** Zip dates are local, so this gives the same bytes in every time zone. */
const FIXED_DATE = new Date(2000, 0, 1);

const deflate = promisify(deflateRaw);

function tooLarge(file: string, limit: string): InputError {
  return new InputError({ file, message: `A zip can hold ${limit} at most, and the site has more.` });
}

/** Node's zlib does the compressing, on several threads and far faster than fflate's own. */
async function compress(folder: string, filename: string): Promise<[ZipInputFile, Uint8Array<ArrayBuffer>]> {
  const content = readFileSync(join(folder, filename));
  const file = {
    filename,
    size: content.length,
    crc: crc32(content),
    compression: DEFLATE,
    mtime: FIXED_DATE,
  };
  return [file, await deflate(content)];
}

/** Zips a folder's contents. The same files give the same bytes. */
export async function writeZip(siteFolder: string, zipFile: string): Promise<void> {
  const paths = (await glob('**', { cwd: siteFolder, dot: true })).sort();
  if (paths.length > MAX_FILES) throw tooLarge(zipFile, `${MAX_FILES.toLocaleString('en')} files`);
  const output = openSync(zipFile, 'w');
  let written = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written += chunk.length;
    if (written > MAX_BYTES) throw tooLarge(zipFile, '4 GB');
    writeFileSync(output, chunk);
  });
  try {
    for (let start = 0; start < paths.length; start += FILES_AT_ONCE) {
      const batch = paths.slice(start, start + FILES_AT_ONCE).map((path) => compress(siteFolder, path));
      for (const [file, compressed] of await Promise.all(batch)) {
        zip.add(file);
        file.ondata?.(null, compressed, true);
      }
    }
    zip.end();
  } finally {
    closeSync(output);
  }
}
