import type { CatalogView } from '../../src/catalog/view.ts';
import type { CheckResult, Finding, TemplateFile } from '../../src/check/finding.ts';
import { withoutRules } from '../../src/check/silencing.ts';
import { addProblems } from '../files/collect-problems.ts';
import type { Problem } from '../files/problem.ts';
import { readText } from '../files/read-text.ts';
import { findTemplates, type Template } from './find-templates.ts';

export interface ValidateOptions {
  /** Takes each path as an RFS template, and adds that service's rules. A `.zip` always is one. */
  rfs?: boolean;
  /** Rule ids to leave out. */
  ignore?: readonly string[];
}

export interface CheckedFiles extends CheckResult {
  files: TemplateFile[];
}

export interface Validation extends CheckedFiles {
  /** Files that could not be read. The others are still checked. */
  problems: Problem[];
}

async function checkTemplate(
  template: Template,
  catalogs: readonly CatalogView[],
): Promise<CheckedFiles | undefined> {
  // Each parser is slow to load, so it waits for its first file.
  if (template.kind === 'module' || template.kind === 'rfs-package') {
    return (await import('./terraform.ts')).checkTerraform(template, catalogs);
  }
  const file = { path: template.path, text: readText(template.path) };
  const { checkBlueprint } = await import('../../src/check/blueprint/check.ts');
  const result = checkBlueprint(file, catalogs);
  return template.kind === 'candidate' && result.kind === 'other' ? undefined : { ...result, files: [file] };
}

/** A child module is checked both by itself and from its caller. */
function distinct(findings: readonly Finding[]): Finding[] {
  const keyOf = ({ file, line, column, message }: Finding): string => `${file}:${line}:${column}:${message}`;
  return [...new Map(findings.map((finding) => [keyOf(finding), finding])).values()];
}

/** Checks the templates at some files and folders. It throws `InputError` for a path that leads to neither. */
export async function validatePaths(
  paths: readonly string[],
  catalogs: readonly CatalogView[],
  { rfs, ignore }: ValidateOptions = {},
): Promise<Validation> {
  const problems: Problem[] = [];
  const results: CheckedFiles[] = [];
  for (const template of await findTemplates(paths, rfs)) {
    const result = await checkTemplate(template, catalogs).catch((error) => addProblems(problems, error));
    if (result) results.push(result);
  }
  return {
    findings: withoutRules(distinct(results.flatMap(({ findings }) => findings)), ignore),
    secrets: results.flatMap(({ secrets }) => secrets ?? []),
    checked: results.reduce((sum, { checked }) => sum + checked, 0),
    unchecked: results.reduce((sum, { unchecked }) => sum + unchecked, 0),
    files: [...new Map(results.flatMap(({ files }) => files).map((file) => [file.path, file])).values()],
    problems,
  };
}
