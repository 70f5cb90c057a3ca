import { statSync } from 'node:fs';
import { fileStart } from '../../files/file-start.ts';
import { MEGABYTE } from '../../files/read-text.ts';

export const MAX_FILE_BYTES = 128 * MEGABYTE;
const START_BYTES = 16_384;
const VERSION_KEY =
  /(?:^["']?|[{,]\s*")(?:openapi["']?\s*:\s*["']?\d|swagger["']?\s*:\s*["']?2(?:\.0)?(?![.\d]))/m;
const OTHER_TOP_KEY = /(?:^["']?|[{,]\s*")(?:components|definitions|info|paths)["']?\s*:/m;

/** Generators that sort keys put the version far down, so a file that starts like a description is searched through. */
export function looksLikeOpenApi(file: string): boolean {
  if (!/\.(?:json|ya?ml)$/i.test(file)) return false;
  const start = fileStart(file, START_BYTES);
  if (VERSION_KEY.test(start)) return true;
  return (
    OTHER_TOP_KEY.test(start) &&
    VERSION_KEY.test(fileStart(file, Math.min(statSync(file).size, MAX_FILE_BYTES)))
  );
}
