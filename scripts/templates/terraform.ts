import type { CatalogView } from '../../src/catalog/view.ts';
import type { TemplateFile } from '../../src/check/finding.ts';
import { checkModule } from '../../src/check/hcl/check.ts';
import type { FolderReader } from '../../src/check/hcl/module/workspace.ts';
import { planModule } from '../../src/check/hcl/plan.ts';
import type { InputValues } from '../../src/check/plan.ts';
import { hasErrors } from '../../src/check/reporter.ts';
import { loadHclParser } from '../files/hcl-parser.ts';
import { isTerraformFile, readModuleFolder } from '../files/terraform-folder.ts';
import type { Template } from './find-templates.ts';
import type { PlannedFiles } from './plan-path.ts';
import type { CheckedFiles } from './validate-paths.ts';

/** Keeps every file that it reads, those of called modules too, for the code frames. */
function recordingReader(): { readFolder: FolderReader; read: () => TemplateFile[] } {
  const folders: TemplateFile[][] = [];
  const readFolder = (folder: string): TemplateFile[] => {
    const files = readModuleFolder(folder);
    folders.push(files);
    return files;
  };
  return { readFolder, read: () => folders.flat() };
}

export async function checkTerraform(
  { kind, path }: Template,
  catalogs: readonly CatalogView[],
): Promise<CheckedFiles> {
  const parser = await loadHclParser();
  if (kind === 'rfs-package')
    return (await import('../files/rfs-package.ts')).checkRfsPackage(path, catalogs, parser);
  const { readFolder, read } = recordingReader();
  return { ...checkModule(readFolder(path), catalogs, parser, { readFolder }), files: read() };
}

export async function planTerraform(
  template: Template,
  catalogs: readonly CatalogView[],
  inputs: InputValues,
): Promise<PlannedFiles> {
  const parser = await loadHclParser();
  if (template.kind === 'module') {
    const { readFolder, read } = recordingReader();
    return {
      ...planModule(readFolder(template.path), catalogs, parser, inputs, { readFolder }),
      files: read(),
    };
  }
  const { files, findings, secrets } = await checkTerraform(template, catalogs);
  if (hasErrors(findings)) return { inputs: [], steps: [], outputs: {}, findings, secrets, files };
  const moduleFiles = files.filter(({ path }) => isTerraformFile(path));
  return { ...planModule(moduleFiles, catalogs, parser, inputs, { rfs: true }), files };
}
