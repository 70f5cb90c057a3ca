import type { Command } from 'commander';
import { hasErrors } from '../../../src/check/reporter.ts';
import { describeProblem } from '../../files/problem.ts';
import { openCatalogs } from '../../import/open-catalogs.ts';
import { type ValidateOptions, type Validation, validatePaths } from '../../templates/validate-paths.ts';
import { exitStatusOf, ignoreOption } from '../findings/options.ts';
import { sarifLog } from '../findings/sarif.ts';
import { countFindings, formatFindings } from '../findings/text.ts';
import { catalogOption, formatOption, fromOption } from '../options.ts';
import { count, printable, printJson } from '../terminal.ts';

interface Options extends ValidateOptions {
  catalog?: string[];
  from?: string;
  format: 'text' | 'json' | 'sarif';
}

/** Why the run says nothing about the templates, if that is so. */
function failuresOf({ problems, files, findings, checked, unchecked }: Validation): string[] {
  if (problems.length > 0) return problems.map(describeProblem);
  if (hasErrors(findings)) return [];
  if (files.length === 0) return ['No blueprint or Terraform file was found.'];
  return checked === 0 && unchecked > 0 ? ['No element or resource could be checked.'] : [];
}

function summary({ findings, files, checked }: Validation): string {
  const resources = count(checked, 'element or resource', 'elements and resources');
  return `${countFindings(findings)} in ${count(files.length, 'file')}; ${resources} checked.`;
}

async function validate(paths: string[], options: Options): Promise<void> {
  const { catalog: sources = [], format } = options;
  const validation = await validatePaths(paths, await openCatalogs(options.catalog, options), options);
  const { findings, files, checked, unchecked } = validation;
  const failures = failuresOf(validation);
  process.exitCode = failures.length > 0 ? 2 : exitStatusOf(findings);
  if (format === 'json') printJson({ findings, files: files.length, checked, unchecked });
  else if (format === 'sarif') printJson(sarifLog(findings, sources, process.exitCode !== 2));
  else if (files.length > 0) console.log(formatFindings(validation, sources) + summary(validation));
  for (const failure of failures) console.error(printable(failure));
}

export function define(command: Command): void {
  command
    .description('check AOS blueprints and Terraform modules')
    .argument('<PATH...>', 'templates, or folders to walk')
    .addOption(catalogOption())
    .addOption(fromOption())
    .option('--rfs', "add the rules of Huawei Cloud's RFS; a .zip implies it")
    .addOption(ignoreOption())
    .addOption(formatOption('sarif'))
    .action(validate);
}
