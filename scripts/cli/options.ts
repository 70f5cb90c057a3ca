import { Option } from 'commander';
import { ENTRY_KINDS, LANGUAGES } from '../../src/catalog/vocabulary.ts';

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function catalogOption(): Option {
  return new Option(
    '--catalog <SOURCE>',
    'a catalog to use; repeatable (default: ./content, else builtin)',
  ).argParser(repeated);
}

export function fromOption(): Option {
  return new Option('--from <FORMAT>', 'the format of a source that is ambiguous');
}

export function kindOption(): Option {
  return new Option('--kind <KIND>', 'the kind of entry').choices(ENTRY_KINDS);
}

export function languageOption(): Option {
  return new Option('--lang <LANGUAGE>', 'the language of descriptions').choices(LANGUAGES).default('en');
}

export function formatOption(...others: string[]): Option {
  return new Option('--format <FORMAT>', 'how to print the result')
    .choices(['text', 'json', ...others])
    .default('text');
}
