import type { CatalogView } from '../../src/catalog/view.ts';
import type { InputValues } from '../../src/check/plan.ts';
import { InputError } from '../files/problem.ts';
import type { Template } from './find-templates.ts';

export async function checkTerraform({ path }: Template, _catalogs: readonly CatalogView[]): Promise<never> {
  throw new InputError({ file: path, message: 'Terraform modules cannot be checked yet.' });
}

export function planTerraform(
  template: Template,
  catalogs: readonly CatalogView[],
  _inputs: InputValues,
): Promise<never> {
  return checkTerraform(template, catalogs);
}
