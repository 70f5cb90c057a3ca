import type { CatalogView } from '../../../catalog/view.ts';
import type { Finding, TemplateFile } from '../../finding.ts';
import type { HclParser } from '../parser.ts';
import { attributeOf, stringOf } from '../syntax/tree.ts';
import { BUILT_IN_PROVIDER } from './built-in-provider.ts';
import { folderOf, isLocalSource, isValueFile, joinFolder } from './file-paths.ts';
import { loadModule } from './load-module.ts';
import type { Declaration, Module } from './module.ts';

/** Gives the Terraform files of a folder that a module calls, and none if there is no such folder. */
export type FolderReader = (folder: string) => readonly TemplateFile[];

/** The modules of one check or plan. */
export interface Workspace {
  /** The module nearest the top is first. */
  modules: Module[];
  /** The local module that each call names. Null when its folder is known to hold none. */
  callees: Map<Declaration, Module | null>;
}

const MAX_MODULES = 2000;

export function openWorkspace(
  files: readonly TemplateFile[],
  catalogs: readonly CatalogView[],
  parser: HclParser,
  readFolder?: FolderReader,
): Workspace {
  const byFolder = new Map<string, TemplateFile[]>();
  for (const file of files) {
    const folder = folderOf(file.path);
    byFolder.set(folder, byFolder.get(folder) ?? []);
    byFolder.get(folder)?.push(file);
  }
  const depthOf = (folder: string): number => (folder === '.' ? 0 : folder.split('/').length);
  const modules = new Map(
    [...byFolder]
      .sort(([a], [b]) => depthOf(a) - depthOf(b))
      .map(([folder, own]) => [folder, loadModule(folder, own, catalogs, parser)]),
  );

  const callees: Workspace['callees'] = new Map();
  for (const module of modules.values()) {
    for (const declaration of module.declarations.values()) {
      const source = moduleSource(declaration);
      if (source === undefined || !isLocalSource(source)) continue;
      const folder = joinFolder(module.folder, source);
      if (!modules.has(folder)) {
        if (!readFolder || modules.size >= MAX_MODULES) continue;
        const found = readFolder(folder).filter(({ path }) => !isValueFile(path));
        if (found.length > 0) modules.set(folder, loadModule(folder, found, catalogs, parser));
      }
      callees.set(declaration, modules.get(folder) ?? null);
    }
  }
  return { modules: [...modules.values()], callees };
}

export function moduleSource({ block }: Declaration): string | undefined {
  return block.type.text === 'module' ? stringOf(attributeOf(block.body, 'source')?.value) : undefined;
}

export function findingsOf(modules: readonly Module[]): Finding[] {
  const findings = modules.flatMap(({ files, valueFiles }) => [...files, ...valueFiles]).flatMap(({ reporter }) => reporter.findings());
  for (const finding of findings) if (finding.reference?.catalog === BUILT_IN_PROVIDER.info.id) delete finding.reference;
  return findings;
}
