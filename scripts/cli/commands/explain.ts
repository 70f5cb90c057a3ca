import type { Command } from 'commander';
import type { EntryKind, Language } from '../../../src/catalog/vocabulary.ts';
import { MAX_QUERY_LENGTH } from '../../../src/search/query.ts';
import type { Miss } from '../explain/resolve.ts';
import { catalogOption, formatOption, fromOption, kindOption, languageOption } from '../options.ts';
import { printable, printJson } from '../terminal.ts';

interface Options {
  catalog?: string[];
  from?: string;
  kind?: EntryKind;
  recursive?: boolean;
  lang: Language;
  format: 'text' | 'json';
}

function reportMiss(miss: Miss, { format }: Options): void {
  if (format === 'json') printJson(miss);
  const hint = miss.suggestions.length > 0 ? ['Did you mean:', ...miss.suggestions].join('\n  ') : '';
  console.error(printable(`${miss.error}\n${hint}`.trimEnd()));
  process.exitCode = 1;
}

async function run(name: string, options: Options, command: Command): Promise<void> {
  if (name.trim() === '') command.error('error: the name is empty');
  if (name.length > MAX_QUERY_LENGTH)
    command.error(`error: the name is longer than ${MAX_QUERY_LENGTH} characters`);
  const [{ openCatalogs }, { resolveSubject }, { describeSubject }, { printLines }] = await Promise.all([
    import('../../import/open-catalogs.ts'),
    import('../explain/resolve.ts'),
    import('../explain/describe.ts'),
    import('../explain/print.ts'),
  ]);
  const catalogs = await openCatalogs(options.catalog, { from: options.from });
  const subject = await resolveSubject(catalogs, name.trim(), options.kind);
  if ('error' in subject) reportMiss(subject, options);
  else if (options.format === 'json') printJson(subject.found?.field ?? subject.entry);
  else await printLines(describeSubject(subject, { language: options.lang, recursive: options.recursive }));
}

export function define(command: Command): void {
  command
    .description('print one entry or field')
    .argument('<NAME>', "an entry's name, then any field's path: ECS.CloudServer.nics.subnetId")
    .addOption(catalogOption())
    .addOption(fromOption())
    .addOption(kindOption())
    .option('--recursive', 'list names and types at every depth, without descriptions')
    .addOption(languageOption())
    .addOption(formatOption())
    .action(run);
}
