import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { TemplateFile } from '../../src/check/finding.ts';
import { isAutomaticValueFile, isConfigurationFile } from '../../src/check/hcl/module/file-paths.ts';
import { readText } from './read-text.ts';

/** A file that Terraform reads as part of a module: configuration, or values that it loads by itself. */
export function isTerraformFile(path: string): boolean {
  return isConfigurationFile(path) || isAutomaticValueFile(path);
}

/** The files of the module in a folder. There are none if the folder is missing or holds only values. */
export function readModuleFolder(folder: string): TemplateFile[] {
  if (!statSync(join(folder, '.'), { throwIfNoEntry: false })?.isDirectory()) return [];
  const paths = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && isTerraformFile(entry.name))
    .map(({ name }) => join(folder, name))
    .sort();
  return paths.some(isConfigurationFile) ? paths.map((path) => ({ path, text: readText(path) })) : [];
}
