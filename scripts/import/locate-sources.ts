import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { installationPath } from '../files/installation.ts';
import { InputError, type Problem } from '../files/problem.ts';
import {
  cloneRepository,
  isGitAddress,
  STANDARD_INPUT,
  saveStandardInput,
  withoutCredentials,
} from './fetch-source.ts';
import type { Source } from './importer.ts';
import { isFolder, listFiles, SHIPPED_PACKAGE } from './source-paths.ts';
import { TemporaryFolder } from './temporary-folder.ts';

export function sourceAt(path: string): Source {
  if (isFolder(path)) return { path, name: basename(resolve(path)), files: listFiles(path) };
  return { path, name: basename(path, extname(path)), files: [path] };
}

/** Turns locations into local paths. A clone or standard input lives in a temporary folder until `close`. */
export class SourceLocator {
  /** The user's own files and folders. */
  readonly localPaths = new Set<string>();
  private readonly copies: { folder: TemporaryFolder; path?: string; label: string }[] = [];

  async locate(location: string): Promise<string> {
    if (location === '-') return this.copy(STANDARD_INPUT, saveStandardInput);
    if (isGitAddress(location)) {
      return this.copy(withoutCredentials(location), (folder) => cloneRepository(location, folder));
    }
    const path = location === 'builtin' ? installationPath('content') : location;
    if (!existsSync(path))
      throw new InputError({ file: location, message: 'There is no such file or folder.' });
    this.localPaths.add(path);
    return path;
  }

  /** A path that is not the user's own, as the user knows it. */
  label(file: string): string {
    if (file === SHIPPED_PACKAGE) return 'the shipped catalogs';
    return this.withAddresses(file);
  }

  relabel(problems: readonly Problem[]): Problem[] {
    return problems.map((problem) => ({
      ...problem,
      ...(problem.file && { file: this.label(problem.file) }),
      message: this.withAddresses(problem.message),
    }));
  }

  close(): void {
    for (const { folder } of this.copies) folder.remove();
  }

  private withAddresses(text: string): string {
    return this.copies.reduce(
      (text, { path, label }) => (path ? text.replaceAll(path, () => label) : text),
      text,
    );
  }

  private async copy(label: string, fill: (folder: TemporaryFolder) => Promise<string>): Promise<string> {
    const known = this.copies.find((copy) => copy.label === label && copy.path)?.path;
    if (known) return known;
    const copy: (typeof this.copies)[number] = { folder: new TemporaryFolder(), label };
    this.copies.push(copy);
    copy.path = await fill(copy.folder);
    return copy.path;
  }
}
