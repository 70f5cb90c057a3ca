import { withoutAosPrefix } from '../catalog/lookup.ts';
import type { EntryKind } from '../catalog/vocabulary.ts';
import { MAX_WORDS } from './name-table.ts';
import { wordsOf } from './words.ts';

/** Longer queries are cut here. The deepest path of the AWS provider is under 400 characters. */
export const MAX_QUERY_LENGTH = 1000;

export interface Query {
  /** As typed, with full-width forms made plain. */
  typed: string;
  /** Without what a template puts round a name: `data.`, `HuaweiCloud.`, `[0]`, quotes. */
  text: string;
  terms: string[];
  /** In lower case, without separators. */
  compact: string;
  /** It is one name or path, not loose words. */
  isIdentifier: boolean;
  /** The kind that its prefix names. */
  kind?: EntryKind;
}

const KIND_PREFIXES = new Map<string, EntryKind>([
  ['data', 'data-source'],
  ['resource', 'element'],
  ['ephemeral', 'ephemeral'],
]);

export function parseQuery(input: string): Query {
  const typed = input
    .slice(0, MAX_QUERY_LENGTH)
    .normalize('NFKC')
    .replace(/(?<=\w)。/g, '.')
    .trim();
  const bare = typed.replace(/\[(?:\d+|\*)?\]|["'`]/g, '');
  // Only before a Terraform type, which has an underscore: `data.name` is a path.
  const [prefix = '', word = ''] = /^(data|resource|ephemeral)[. ](?=[a-z\d]+_)/.exec(bare) ?? [];
  const text = withoutAosPrefix(bare.slice(prefix.length)) || bare;
  const words = wordsOf(text);
  return {
    typed,
    text,
    terms: words.slice(0, MAX_WORDS),
    compact: words.join(''),
    isIdentifier: !/\s/.test(text),
    kind: KIND_PREFIXES.get(word),
  };
}
