import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or what a byte order mark says. It throws on bytes that are not valid text. */
export function textFromBytes(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
}
