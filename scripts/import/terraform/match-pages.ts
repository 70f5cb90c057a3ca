import type { EntryKind } from '../../../src/catalog/vocabulary.ts';
import type { ImportReport } from '../importer.ts';
import { looksLikePage } from './layout.ts';
import type { EntryInput } from './merge/build-entry.ts';
import type { PageText } from './page-text.ts';
import { namesForStem, type Provider, typeKey } from './providers.ts';

export interface Match extends Omit<EntryInput, 'reading'> {
  page: PageText | undefined;
}

type Matches = Map<string, Match>;

/** Every entry of the provider with its page, by `typeKey`. With no schema, the pages decide what there is. */
export function matchPages(provider: Provider, report: ImportReport): Matches {
  const matches: Matches = new Map();
  for (const definition of provider.schema?.definitions ?? []) {
    const { kind, name } = definition;
    matches.set(typeKey(kind, name), { kind, name, definition, page: undefined });
  }

  const { prefix } = provider;
  const strays: [EntryKind, PageText][] = [];
  for (const page of provider.pages) {
    const { kind, stem } = page;
    if (kind === 'guide') continue;
    if (kind === 'provider') {
      assign(matches, kind, provider.name, page);
      continue;
    }
    const name = namesForStem(kind, stem, prefix).find((each) =>
      provider.schema ? matches.has(typeKey(kind, each)) : looksLikePage(page.text()),
    );
    if (name === undefined) strays.push([kind, page]);
    else if (provider.schema || !assignToFamily(matches, kind, name, page)) {
      assign(matches, kind, name, page);
      checkTitle(page, name, report);
    }
  }

  for (const [kind, page] of strays) {
    const [expected = ''] = namesForStem(kind, page.stem, prefix);
    if (assignByContent(matches, kind, page, expected)) continue;
    const message = provider.schema
      ? `The schema has no ${expected}, so its page is left out.`
      : 'It is not a reference page.';
    report.skipped.push({ file: page.file, message });
  }
  return matches;
}

function assign(matches: Matches, kind: EntryKind, name: string, page: PageText, isShared = false): void {
  const key = typeKey(kind, name);
  matches.set(key, {
    kind,
    name,
    definition: matches.get(key)?.definition,
    page,
    isShared,
  });
}

function checkTitle({ file, kind, titledName }: PageText, name: string, report: ImportReport): void {
  const title = kind === 'function' ? undefined : titledName;
  if (title !== undefined && title !== name) {
    report.disagreements.push({
      file,
      message: `The title says ${title}, but the file is named for ${name}.`,
    });
  }
}

function sampledUnder({ text, kind }: PageText, family: string): string[] {
  const types = Array.from(
    text().matchAll(kind === 'element' ? /^resource "(\w+)"/gm : /^data "(\w+)"/gm),
    ([, type = '']) => type,
  );
  return [...new Set(types)].filter((type) => type.startsWith(`${family}_`));
}

/** With no schema to ask, a page is about several types if it samples them and never mentions its own name. */
function assignToFamily(matches: Matches, kind: EntryKind, name: string, page: PageText): boolean {
  const mentions = page.text().replaceAll('\\_', '_').split(name).slice(1);
  const members = mentions.every((after) => after.startsWith('_')) ? sampledUnder(page, name) : [];
  if (members.length < 2) return false;
  for (const member of members) assign(matches, kind, member, page, true);
  return true;
}

/** A page may be named for no type, or cover several, as `bucket_iam` covers `bucket_iam_member`. */
function assignByContent(matches: Matches, kind: EntryKind, page: PageText, family: string): boolean {
  const names = [page.titledName ?? '', ...sampledUnder(page, family)].filter((name) => {
    const match = matches.get(typeKey(kind, name));
    return match !== undefined && match.page === undefined;
  });
  for (const name of names) assign(matches, kind, name, page);
  return names.length > 0;
}
