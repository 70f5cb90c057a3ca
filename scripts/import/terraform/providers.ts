// Pairs each docs folder with its provider's schema, and each page with its type.
import type { EntryKind } from '../../../src/catalog/vocabulary.ts';
import type { PageText } from './page-text.ts';
import type { SchemaProvider } from './schema/schema-file.ts';
import { best, mostCommon } from './tally.ts';

export interface Provider {
  name: string;
  schema: SchemaProvider | undefined;
  pages: PageText[];
  /** The first word of its types. It is not always its name: `google-beta` has `google_…`. */
  prefix: string;
}

const firstWord = (type: string): string => type.split('_', 1)[0] as string;

export const typeKey = (kind: string, name: string): string => `${kind}/${name}`;

function typePrefix({ name, definitions }: SchemaProvider): string {
  const types = definitions.filter(({ kind }) => kind !== 'provider' && kind !== 'function');
  return mostCommon(types.map((type) => firstWord(type.name))) ?? name;
}

/** The names that a page's file name may stand for, likeliest first. */
export function namesForStem(kind: EntryKind, stem: string, prefix: string): string[] {
  if (kind === 'function') return [stem];
  return stem.startsWith(`${prefix}_`) ? [stem, `${prefix}_${stem}`] : [`${prefix}_${stem}`, stem];
}

/** The provider that a docs folder is about, going by its titles, or else by its samples. */
function documentedName(pages: readonly PageText[]): string | undefined {
  const types = pages
    .filter(({ kind }) => kind !== 'guide' && kind !== 'provider')
    .flatMap(
      ({ titledName, text }) =>
        titledName ??
        /^(?:resource|data) "(\w+)"|provider::(?=\w+::)(\w+)/m.exec(text())?.slice(1).join('') ??
        [],
    );
  return mostCommon(types.map(firstWord));
}

/** A later schema of a provider replaces an earlier one, and later pages replace earlier ones. */
export function pairProviders(
  schemas: readonly SchemaProvider[],
  folders: readonly { pages: PageText[]; fallbackName: string }[],
): Provider[] {
  const providers = new Map(
    schemas.map((schema): [string, Provider] => [
      schema.name,
      { name: schema.name, schema, pages: [], prefix: typePrefix(schema) },
    ]),
  );
  for (const { pages, fallbackName } of folders) {
    const onlySchema = schemas.length === 1 ? schemas[0] : undefined;
    const name =
      documentedName(pages) ?? onlySchema?.name ?? fallbackName.replace(/^terraform-provider-/, '');
    const owners = [...providers.values()].filter(({ prefix }) => prefix === name);
    const [owner = providers.get(name) ?? { name, schema: undefined, pages: [], prefix: name }] = best(
      owners,
      (provider) => Number(fallbackName.endsWith(provider.name)),
    );
    owner.pages = owner.pages.concat(pages);
    providers.set(owner.name, owner);
  }
  return [...providers.values()];
}
