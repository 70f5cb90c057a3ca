import { closeSync, openSync, readSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** The start of a file, for recognising its format. Bytes that are not text are replaced, never refused. */
export function fileStart(file: string, bytes: number): string {
  const buffer = Buffer.allocUnsafe(bytes);
  const descriptor = openSync(file, 'r');
  try {
    const start = buffer.subarray(0, readSync(descriptor, buffer));
    return new TextDecoder(getBOMEncoding(start) ?? 'utf-8').decode(start);
  } finally {
    closeSync(descriptor);
  }
}
