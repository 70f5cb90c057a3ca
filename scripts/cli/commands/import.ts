import { type Command, Option } from 'commander';
import { fromOption } from '../options.ts';
import { addReportOptions } from '../report-options.ts';
import type { ImportOptions } from '../run-import.ts';

export function define(command: Command): void {
  command
    .description('write a reference as a catalog folder that you can edit')
    .argument(
      '<SOURCE...>',
      'files, folders or git addresses, or - for standard input; ID=SOURCE sets the id',
    )
    .requiredOption('--out <DIR>', 'the catalog folder')
    .addOption(fromOption())
    .addOption(
      new Option('--entries <FORMAT>', 'how to write entries; JSON loads far faster')
        .choices(['yaml', 'json'])
        .default('yaml'),
    );
  addReportOptions(command).action(async (sources: string[], options: ImportOptions) => {
    const { runImport } = await import('../run-import.ts');
    process.exitCode = (await runImport(sources, options)) ? 0 : 1;
  });
}
