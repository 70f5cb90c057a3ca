import type { CatalogView } from '../../src/catalog/view.ts';
import type { TemplateFile } from '../../src/check/finding.ts';
import { checkModule } from '../../src/check/hcl/check.ts';
import type { FolderReader } from '../../src/check/hcl/module/workspace.ts';
import { planModule } from '../../src/check/hcl/plan.ts';
import type { InputValues } from '../../src/check/plan.ts';
import { hasErrors } from '../../src/check/reporter.ts';
import { InputError } from '../files/problem.ts';
import { readText } from '../files/read-text.ts';
import { isTerraformFile, readModuleFolder } from '../files/terraform-folder.ts';
import type { Template } from './find-templates.ts';
import type { PlannedFiles } from './plan-path.ts';
import type { CheckedFiles } from './validate-paths.ts';

interface OpenModule {
  files: TemplateFile[];
  readFolder: FolderReader;
  /** Every file read so far, those of called modules too, for the code frames. */
  read(): TemplateFile[];
}

function openModule({ path, values }: Template): OpenModule {
  const files = readModuleFolder(path);
  if (files.length === 0)
    throw new InputError({
      file: values ?? path,
      message: 'There is no .tf file in this folder, so there is no module to check.',
    });
  if (values) files.push({ path: values, text: readText(values) });
  const folders = [files];
  const readFolder = (folder: string): TemplateFile[] => {
    const found = readModuleFolder(folder);
    folders.push(found);
    return found;
  };
  return { files, readFolder, read: () => folders.flat() };
}

export async function checkTerraform(
  template: Template,
  catalogs: readonly CatalogView[],
): Promise<CheckedFiles> {
  if (template.kind === 'rfs-package')
    return (await import('../files/rfs-package.ts')).checkRfsPackage(template.path, catalogs);
  const { files, readFolder, read } = openModule(template);
  return { ...checkModule(files, catalogs, { readFolder }), files: read() };
}

export async function planTerraform(
  template: Template,
  catalogs: readonly CatalogView[],
  inputs: InputValues,
): Promise<PlannedFiles> {
  if (template.kind === 'module') {
    const { files, readFolder, read } = openModule(template);
    return {
      ...planModule(files, catalogs, inputs, { readFolder }),
      files: read(),
    };
  }
  const { files, findings, secrets } = await checkTerraform(template, catalogs);
  if (hasErrors(findings)) return { inputs: [], steps: [], outputs: {}, findings, secrets, files };
  const moduleFiles = files.filter(({ path }) => isTerraformFile(path));
  return { ...planModule(moduleFiles, catalogs, inputs, { rfs: true }), files };
}
