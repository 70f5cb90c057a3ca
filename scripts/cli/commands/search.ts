import { type Command, InvalidArgumentError } from 'commander';
import type { EntryKind, Language } from '../../../src/catalog/vocabulary.ts';
import { catalogOption, formatOption, fromOption, kindOption, languageOption } from '../options.ts';
import { printable, printJson } from '../terminal.ts';

interface Options {
  catalog?: string[];
  from?: string;
  kind?: EntryKind;
  service?: string;
  limit?: number;
  lang: Language;
  format: 'text' | 'json';
}

function positiveInteger(value: string): number {
  if (!/^0*[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Expected a whole number above 0.');
  return Number(value);
}

async function run(words: string[], options: Options, command: Command): Promise<void> {
  const query = words.join(' ');
  if (query.trim() === '') command.error('error: the query is empty');
  const [{ openCatalogs }, { Searcher }, { describeResults, requireService }] = await Promise.all([
    import('../../import/open-catalogs.ts'),
    import('../../publish/search/open-search.ts'),
    import('../search-results.ts'),
  ]);
  const catalogs = await openCatalogs(options.catalog, { from: options.from });
  const { kind, limit, lang: language } = options;
  const searcher = new Searcher(catalogs);
  const service =
    options.service === undefined ? undefined : requireService(searcher.services, options.service);
  const results = searcher.find(query, { kind, service, limit, language });

  if (options.format === 'json') printJson({ results });
  else if (results.length > 0) console.log(describeResults(results, catalogs, language));
  if (results.length > 0) return;
  const near = searcher.nearNames(query);
  const hint = near.length > 0 ? ` Did you mean ${near.join(' or ')}?` : '';
  console.error(printable(`Nothing matches ${JSON.stringify(query)}.${hint}`));
  process.exitCode = 1;
}

export function define(command: Command): void {
  command
    .description('find entries and fields')
    .argument('<QUERY...>', 'a full path, a name, or loose words in any order')
    .addOption(catalogOption())
    .addOption(fromOption())
    .addOption(kindOption())
    .option('--service <SERVICE>', 'only entries of this service')
    .option('--limit <COUNT>', 'the most results to print (default: 20)', positiveInteger)
    .addOption(languageOption())
    .addOption(formatOption())
    .action(run);
}
