import { readdirSync, readFileSync } from 'node:fs';
import { installationPath } from '../../files/installation.ts';
import type { OutputFile } from '../output-file.ts';
import { TEMPLATE_FOLDER } from './layout.ts';

/** The compiled files in one folder of the package. `folder` is empty, or ends in a slash. */
export function templateFiles(folder: string): OutputFile[] {
  return readdirSync(installationPath(TEMPLATE_FOLDER, folder), { withFileTypes: true })
    .flatMap((item) => (item.isFile() ? folder + item.name : []))
    .sort()
    .map((path) => ({ path, content: readFileSync(installationPath(TEMPLATE_FOLDER, path)) }));
}
