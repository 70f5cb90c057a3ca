import { dirname, resolve } from 'node:path';
import type { CatalogView } from '../../src/catalog/view.ts';
import type { TemplateFile } from '../../src/check/finding.ts';
import type { InputValues, Plan } from '../../src/check/plan.ts';
import { InputError } from '../files/problem.ts';
import { readText } from '../files/read-text.ts';
import { findTemplates, type Template } from './find-templates.ts';

export interface PlannedFiles extends Plan {
  files: TemplateFile[];
}

/** A folder stands for its own Terraform module, else for the one blueprint in it. */
async function templateAt(path: string): Promise<Template> {
  const templates = await findTemplates([path]);
  const module = templates.find((template) => resolve(template.path) === resolve(path));
  const atTop = templates.filter((template) => resolve(dirname(template.path)) === resolve(path));
  const [first, second] = module ? [module] : atTop.length > 0 ? atTop : templates;
  if (first && !second) return first;
  throw new InputError({
    file: path,
    message: first
      ? 'The folder holds several templates.'
      : 'The folder holds no blueprint or Terraform module.',
    hint: first && `Name one, such as ${first.path}.`,
  });
}

/** Plans the template at a path. Faults in it are findings; it throws `InputError` where there is no template. */
export async function planPath(
  path: string,
  catalogs: readonly CatalogView[],
  inputs: InputValues = new Map(),
): Promise<PlannedFiles> {
  const template = await templateAt(path);
  if (template.kind === 'module' || template.kind === 'rfs-package') {
    return (await import('./terraform.ts')).planTerraform(template, catalogs, inputs);
  }
  const file = { path: template.path, text: readText(template.path) };
  const { planBlueprint } = await import('../../src/check/blueprint/plan.ts');
  const plan = planBlueprint(file, catalogs, inputs);
  const refusal = plan.findings.find(
    ({ rule, severity }) =>
      rule === 'not-a-blueprint' || (rule === 'blueprint-version' && severity === 'warning'),
  );
  if (refusal) throw new InputError({ file: file.path, message: refusal.message });
  return { ...plan, files: [file] };
}
