import { readFileSync, statSync } from 'node:fs';
import { textFromBytes } from '../../src/catalog/decode-text.ts';
import { InputError } from './problem.ts';

export const MEGABYTE = 2 ** 20;

export function readBytes(file: string, maxBytes = 16 * MEGABYTE): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new InputError({ file, message: 'There is no such file.' });
  if (!stats.isFile()) throw new InputError({ file, message: 'This is not a regular file.' });
  if (stats.size > maxBytes) {
    throw new InputError({
      file,
      message: `The file is larger than the limit of ${maxBytes / MEGABYTE} MB.`,
    });
  }
  return readFileSync(file);
}

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return textFromBytes(bytes);
  } catch (cause) {
    throw new InputError(
      { file, message: 'The file is not UTF-8 text.', hint: 'Save it as UTF-8.' },
      { cause },
    );
  }
}

export function readText(file: string, maxBytes?: number): string {
  return decodeText(readBytes(file, maxBytes), file);
}
