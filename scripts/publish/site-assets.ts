import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { assetPath } from '../../src/catalog/urls.ts';
import { installationPath } from '../files/installation.ts';
import { MEGABYTE, readBytes } from '../files/read-text.ts';
import type { OutputFile } from './output-file.ts';

export interface Branding {
  /** An image file. */
  logo?: string;
  /** A colour in hexadecimal. */
  accent?: string;
}

export function logoFile({ logo = installationPath('lib/logo.svg') }: Branding): OutputFile {
  return { path: assetPath(`logo${extname(logo).toLowerCase()}`), content: readBytes(logo, 2 * MEGABYTE) };
}

/** The compiled scripts and style sheets. */
export function assetFiles({ accent }: Branding): OutputFile[] {
  return readdirSync(installationPath('lib/assets')).map((name) => {
    const content = readFileSync(installationPath('lib/assets', name));
    const branded = name === 'site.css' && accent;
    return { path: assetPath(name), content: branded ? `${content}:root{--brand:${accent}}\n` : content };
  });
}
