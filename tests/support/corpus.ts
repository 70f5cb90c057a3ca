import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const shared = resolve(import.meta.dirname, '../../../shared');

/** Suites that read real references use `describe.skipIf(!hasShared)`. */
export const hasShared = existsSync(resolve(shared, 'corpus'));

export const sharedPath = (...parts: string[]) => resolve(shared, ...parts);
export const corpusPath = (...parts: string[]) => sharedPath('corpus', ...parts);
