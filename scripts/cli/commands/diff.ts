import type { Command } from 'commander';
import { formatOption, fromOption } from '../options.ts';
import { printable, printJson } from '../terminal.ts';

interface DiffOptions {
  format: 'text' | 'json' | 'markdown';
  from?: string;
  failOnBreaking?: boolean;
}

async function diff(oldSource: string, newSource: string, options: DiffOptions): Promise<void> {
  const [{ openCatalogs }, { diffCatalogs }, { changesAsMarkdown, changesAsText }] = await Promise.all([
    import('../../import/open-catalogs.ts'),
    import('../../../src/catalog/diff/diff-catalogs.ts'),
    import('../change-report.ts'),
  ]);
  const before = await openCatalogs([oldSource], options);
  const after = await openCatalogs([newSource], options);
  const changes = diffCatalogs(before, after);
  if (options.format === 'json') printJson({ changes });
  else {
    const report = options.format === 'markdown' ? changesAsMarkdown : changesAsText;
    process.stdout.write(`${printable(report(changes))}\n`);
  }
  if (options.failOnBreaking && changes.some(({ breaking }) => breaking)) process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .description('list what changed between two catalogs, and which changes break templates')
    .argument('<OLD>', 'the earlier source')
    .argument('<NEW>', 'the later source')
    .addOption(formatOption('markdown'))
    .addOption(fromOption())
    .option('--fail-on-breaking', 'exit with status 1 if a change is breaking')
    .action(diff);
}
