import { encode } from './output/encode.ts';

const SLAB_BYTES = 2 ** 20;

let free: Buffer = Buffer.alloc(0);

/** The UTF-8 bytes, outside the collector's heap, and in memory that reaches other threads without a copy. */
export function sharedBytes(content: string | Uint8Array): Uint8Array {
  const bytes = encode(content);
  if (free.length < bytes.length)
    free = Buffer.from(new SharedArrayBuffer(Math.max(SLAB_BYTES, bytes.length)));
  const taken = free.subarray(0, bytes.length);
  free = free.subarray(bytes.length);
  taken.set(bytes);
  return taken;
}
