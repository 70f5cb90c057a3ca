import { addTo } from '../../../catalog/add-to.ts';
import type { CatalogView } from '../../../catalog/view.ts';
import type { Finding, SecretSpan, TemplateFile } from '../../finding.ts';
import { orderByDependencies } from '../../ordering.ts';
import { attributeOf, stringOf } from '../syntax/tree.ts';
import { BUILT_IN_PROVIDER } from './built-in-provider.ts';
import { folderOf, isLocalSource, isValueFile, joinFolder } from './file-paths.ts';
import { loadModule } from './load-module.ts';
import type { Declaration, Module } from './module.ts';
import { maskOpenings } from './secrets.ts';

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
  readFolder?: FolderReader,
): Workspace {
  const modules = new Map(
    byFolder(files).map(([folder, own]) => [folder, loadModule(folder, own, catalogs)]),
  );
  const open = (folder: string): Module | null | undefined => {
    if (modules.has(folder) || !readFolder || modules.size >= MAX_MODULES) return modules.get(folder);
    const found = readFolder(folder).filter(({ path }) => !isValueFile(path));
    return found.length === 0 ? null : modules.set(folder, loadModule(folder, found, catalogs)).get(folder);
  };

  const callees: Workspace['callees'] = new Map();
  for (const module of modules.values()) {
    for (const declaration of module.declarations.values()) {
      const source = moduleSource(declaration);
      if (source === undefined || !isLocalSource(source)) continue;
      const callee = open(joinFolder(module.folder, source));
      if (callee !== undefined) callees.set(declaration, callee);
    }
  }
  if (callees.size > 0) cutCallCycles(modules, callees);
  return { modules: [...modules.values()], callees };
}

/** The folder nearest the top is first. */
function byFolder(files: readonly TemplateFile[]): [string, TemplateFile[]][] {
  const folders = new Map<string, TemplateFile[]>();
  for (const file of files) addTo(folders, folderOf(file.path), file);
  const depthOf = (folder: string): number => (folder === '.' ? 0 : folder.split('/').length);
  return [...folders].sort(([a], [b]) => depthOf(a) - depthOf(b));
}

function cutCallCycles(modules: Map<string, Module>, callees: Workspace['callees']): void {
  const callsOf = (module: Module | undefined): Declaration[] =>
    [...(module?.declarations.values() ?? [])].filter((call) => callees.get(call));
  const graph = new Map(
    [...modules].map(([folder, module]) => [
      folder,
      callsOf(module).map((call) => callees.get(call)?.folder ?? ''),
    ]),
  );
  for (const cycle of orderByDependencies(graph).cycles) {
    for (const call of callsOf(modules.get(cycle.at(-1) as string))) {
      if (callees.get(call)?.folder !== cycle[0]) continue;
      call.reporter.error(
        'module-source',
        call.name,
        `${call.address} calls a module that it is itself a part of.`,
      );
      callees.delete(call);
    }
  }
}

export function moduleSource({ block }: Declaration): string | undefined {
  return block.type.text === 'module' ? stringOf(attributeOf(block.body, 'source')?.value) : undefined;
}

export function resultsOf({ modules }: Workspace): { findings: Finding[]; secrets: SecretSpan[] } {
  const findings = modules.flatMap(({ files, valueFiles, secrets }) =>
    [...files, ...valueFiles].flatMap(({ reporter }) => {
      const found = reporter.findings();
      const own = found.length > 0 ? secrets.filter(({ file }) => file === reporter.file.path) : [];
      if (own.length > 0) maskOpenings(found, reporter.file.text, own);
      return found;
    }),
  );
  for (const finding of findings)
    if (finding.reference?.catalog === BUILT_IN_PROVIDER.info.id) delete finding.reference;
  return { findings, secrets: modules.flatMap(({ secrets }) => secrets) };
}
