import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import type { PackageEntry, RfsPackage } from '../../src/check/hcl/rfs/package.ts';
import { MEGABYTE } from './read-text.ts';

const MAX_ENTRIES = 10_000;
const MAX_UNPACKED_BYTES = 16 * MEGABYTE;
/** Deflate expands about a thousand times at most, so the limit is looked at every 4 MB or sooner. */
const CHUNK_BYTES = 4096;
/** Stored and Deflate. */
const READABLE_METHODS = [0, 8];

class PastLimit extends Error {}

function refuseLarge(unpackedBytes: number): void {
  if (unpackedBytes <= MAX_UNPACKED_BYTES) return;
  throw new PastLimit('The templates in the zip unpack to more than the limit of 16 MB.');
}

/** Lists a zip and unpacks the wanted files, in memory only. */
export function readZip(
  zip: Uint8Array,
  isWanted: (path: string) => boolean,
): Pick<RfsPackage, 'entries' | 'failure'> {
  const entries: PackageEntry[] = [];
  try {
    unzipSync(zip, {
      filter({ name, originalSize, compression }) {
        if (isWanted(name) && !READABLE_METHODS.includes(compression))
          throw new Error('it is compressed by another method than Deflate');
        if (entries.push({ path: name, size: originalSize }) <= MAX_ENTRIES) return false;
        entries.length = 0;
        throw new PastLimit(
          `The zip has more than the limit of ${MAX_ENTRIES.toLocaleString('en')} entries.`,
        );
      },
    });
    const wanted = entries.filter(({ path }) => isWanted(path));
    // The directory can list one file many times.
    refuseLarge(wanted.reduce((sum, { size }) => sum + size, 0));
    const contents = unpack(zip, isWanted);
    for (const entry of wanted) {
      const bytes = Buffer.concat(contents.get(entry.path) ?? []);
      if (bytes.length !== entry.size) throw new Error('a file is not of its stated size');
      entry.bytes = bytes;
    }
    return { entries };
  } catch (error) {
    const { message } = error as Error;
    return {
      entries: entries.map(({ path, size }) => ({ path, size })),
      failure:
        error instanceof PastLimit
          ? { rule: 'limit', message }
          : { rule: 'rfs-package', message: `The zip cannot be read: ${message}.` },
    };
  }
}

/** Streams, because the sizes that a zip states may be false. */
function unpack(zip: Uint8Array, isWanted: (path: string) => boolean): Map<string, Uint8Array[]> {
  const contents = new Map<string, Uint8Array[]>();
  let total = 0;
  let failure: Error | undefined;
  const stream = new Unzip((file) => {
    if (!isWanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    contents.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      failure ??= error ?? undefined;
      if (error) return;
      total += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += CHUNK_BYTES) {
    stream.push(zip.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= zip.length);
    if (failure) throw failure;
    refuseLarge(total);
  }
  return contents;
}
