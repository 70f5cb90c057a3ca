import type { Command } from 'commander';
import type { InputValues } from '../../../src/check/plan.ts';
import { hasErrors } from '../../../src/check/reporter.ts';
import { InputError } from '../../files/problem.ts';
import { openCatalogs } from '../../import/open-catalogs.ts';
import { planPath } from '../../templates/plan-path.ts';
import { exitStatusOf } from '../findings/options.ts';
import { countFindings, formatFindings } from '../findings/text.ts';
import { catalogOption, formatOption, fromOption, repeated } from '../options.ts';
import { formatPlan } from '../plan-report.ts';
import { printJson } from '../terminal.ts';

interface Options {
  input?: string[];
  catalog?: string[];
  from?: string;
  format: 'text' | 'json';
}

function readInputs(assignments: readonly string[] = []): InputValues {
  return new Map(
    assignments.map((assignment, index) => {
      const equals = assignment.indexOf('=');
      // The argument is not quoted back, because it may be a password.
      if (equals < 1)
        throw new InputError({ message: `--input number ${index + 1} is not of the form NAME=VALUE.` });
      return [assignment.slice(0, equals), assignment.slice(equals + 1)];
    }),
  );
}

async function plan(path: string, options: Options): Promise<void> {
  const inputs = readInputs(options.input);
  const planned = await planPath(path, await openCatalogs(options.catalog, options), inputs);
  const { steps, outputs, skipped, findings } = planned;
  process.exitCode = exitStatusOf(findings);
  if (options.format === 'json') {
    printJson({ steps, outputs, skipped, inputs: planned.inputs, findings });
    return;
  }
  const hint = findings.some(({ rule }) => rule === 'missing-input')
    ? ' Give each value as --input NAME=VALUE.'
    : '';
  const result = hasErrors(findings) ? `No plan: ${countFindings(findings)}.${hint}` : formatPlan(planned);
  console.log(formatFindings(planned, options.catalog) + result);
}

export function define(command: Command): void {
  command
    .description('show what a template would create, in order, without calling a cloud')
    .argument('<PATH>', 'a blueprint, a Terraform file or its folder')
    .option('--input <NAME=VALUE>', 'the value of an input or variable; repeatable', repeated)
    .addOption(catalogOption())
    .addOption(fromOption())
    .addOption(formatOption())
    .action(plan);
}
