import type { CatalogView } from '../../catalog/view.ts';
import type { CheckResult, TemplateFile } from '../finding.ts';
import { quote } from '../wording.ts';
import { readValueFiles } from './blocks/variables.ts';
import { newBudget } from './evaluate/scope.ts';
import { catalogFor, localProviderName, providerName } from './module/providers.ts';
import { type FolderReader, openWorkspace, resultsOf, type Workspace } from './module/workspace.ts';
import { checkRfsRules } from './rfs/template-rules.ts';
import { runModule } from './run-module.ts';

export interface ModuleOptions {
  /** Adds the rules that RFS sets for the content of a template. */
  rfs?: boolean;
  /** Lets the check follow calls to local modules that are not among the files. */
  readFolder?: FolderReader;
}

/** Checks the files of each folder as one module, and the local modules that they call. */
export function checkModule(
  files: readonly TemplateFile[],
  catalogs: readonly CatalogView[],
  { rfs, readFolder }: ModuleOptions = {},
): CheckResult {
  const workspace = openWorkspace(files, catalogs, readFolder);
  const counts = checkWorkspace(workspace);
  if (rfs) checkRfsRules(workspace);
  return { ...resultsOf(workspace), ...counts };
}

export function checkWorkspace(workspace: Workspace): Pick<CheckResult, 'checked' | 'unchecked'> {
  const counts = { checked: 0, unchecked: 0 };
  const budget = newBudget();
  const missing = new Set<string>();
  for (const module of workspace.modules) {
    runModule(module, { workspace, budget });
    readValueFiles(module);
    for (const declaration of module.declarations.values()) {
      if (!declaration.resource) continue;
      const localName = localProviderName(declaration);
      const catalog = catalogFor(module, localName);
      counts[catalog ? 'checked' : 'unchecked']++;
      const name = providerName(module, localName);
      if (catalog || missing.has(name)) continue;
      missing.add(name);
      const message = `No catalog for the provider ${quote(name)} is loaded, so its resources were not checked. Run "terraform providers schema -json > schema.json", then add "--catalog schema.json".`;
      declaration.reporter.warning('no-catalog', declaration.resource.type, message, { found: name });
    }
  }
  return counts;
}
