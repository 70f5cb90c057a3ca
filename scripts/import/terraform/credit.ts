import { basename, dirname, sep } from 'node:path';
import type { CatalogInfo } from '../../../src/catalog/model/catalog.ts';
import { readText } from '../../files/read-text.ts';

const LICENCES: readonly [string, RegExp][] = [
  ['MPL-2.0', /Mozilla Public License,? version 2\.0/i],
  ['Apache-2.0', /Apache License,?\s+Version 2\.0/i],
  ['MIT', /\bMIT License\b|Permission is hereby granted, free of charge/],
];

/** The licence file nearest above the docs folder or schema file, among those that the user gave. */
export function licenceFileFor(path: string, files: readonly string[]): string | undefined {
  return files
    .filter((file) => /(?:^|[\\/])(?:licen[cs]e|copying)(?:\.(?:md|txt))?$/i.test(file))
    .filter((file) => basename(file) === file || path.startsWith(dirname(file) + sep))
    .sort((a, b) => b.length - a.length)[0];
}

export function creditFor(
  provider: string,
  licenceFile: string | undefined,
): Pick<CatalogInfo, 'credit' | 'licence'> {
  const start = licenceFile === undefined ? '' : readText(licenceFile).slice(0, 1000);
  const copyright = /^\s*(Copyright .{0,100}\d{4}.{0,100}?)\.?\s*$/im.exec(start)?.[1];
  const licence = LICENCES.find(([, pattern]) => pattern.test(start))?.[0];
  return {
    credit: { en: `From the Terraform provider ${provider}.${copyright ? ` ${copyright}.` : ''}` },
    ...(licence && { licence }),
  };
}
