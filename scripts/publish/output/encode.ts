const MOST_BYTES_PER_CHARACTER = 3;

let scratch = Buffer.alloc(0);

/** The UTF-8 bytes, which last until the next call. A buffer for each file would keep the collector busy. */
export function encode(content: string | Uint8Array): Uint8Array {
  if (typeof content !== 'string') return content;
  const most = content.length * MOST_BYTES_PER_CHARACTER;
  if (scratch.length < most) scratch = Buffer.allocUnsafe(2 * most);
  return scratch.subarray(0, scratch.write(content));
}
