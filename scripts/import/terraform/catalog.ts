import { addTo } from '../../../src/catalog/add-to.ts';
import type { Catalog, CatalogInfo, Guide } from '../../../src/catalog/model/catalog.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { shareRepeatedShapes } from '../../../src/catalog/share-shapes.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { FORMAT_VERSION } from '../../../src/catalog/vocabulary.ts';
import { contentHash } from '../../files/content-hash.ts';
import type { ImportReport } from '../importer.ts';
import { buildEntries, type ImportRun } from './build-entries.ts';
import { creditFor } from './credit.ts';
import { type Match, matchPages } from './match-pages.ts';
import type { BuiltEntry, EntryContext } from './merge/build-entry.ts';
import { joinBlocks } from './page/blocks.ts';
import { tidyFor } from './page/links.ts';
import { frontMatterValue, parsePage } from './page/page.ts';
import type { PageText } from './page-text.ts';
import { namesForStem, type Provider, typeKey } from './providers.ts';
import { addReferences } from './references.ts';
import { reportPage } from './report-page.ts';
import { assignServices } from './services.ts';

export async function providerCatalog(
  provider: Provider,
  licenceFile: string | undefined,
  report: ImportReport,
  run: ImportRun,
): Promise<Catalog> {
  const matches = matchPages(provider, report);
  const guidePages = new Map(
    provider.pages.filter(({ kind }) => kind === 'guide').map((page) => [page.stem, page]),
  );
  const context = contextFor(provider, matches, guidePages);

  // Links and notices of deprecation depend on which entries and guides there are.
  const contextKey = contentHash(
    JSON.stringify([provider.name, [...matches.keys()], [...guidePages.keys()]]),
  );
  const byMatch = await buildEntries(matches, context, contextKey, run);
  const byPage = new Map<PageText | undefined, BuiltEntry[]>();
  const built = Array.from(matches.values(), (match): BuiltEntry => {
    const result = byMatch.get(match) as BuiltEntry;
    addTo(byPage, match.page, result);
    // The steps below set keys of the entry, and must leave the remembered one as it is.
    return { ...result, entry: { ...result.entry } };
  });
  for (const [page, results] of byPage) reportPage(page?.file, results, report);

  const entries = built.map(({ entry }) => entry);
  const services = assignServices(built);
  const address = provider.schema?.address ?? sampledAddress(provider.name, entries);
  const summary = entries.find(({ kind }) => kind === 'provider')?.summary;
  const info: CatalogInfo = {
    formatVersion: FORMAT_VERSION,
    id: provider.name,
    title: { en: titleOf(provider) },
    ...(summary && { description: summary }),
    dialect: 'terraform',
    languages: ['en'],
    ...(address && { providerSource: address }),
    ...creditFor(address ?? provider.name, licenceFile),
    ...(services.length > 0 && { services }),
  };
  addReferences(
    viewOf({ info, entries }),
    built.flatMap(({ feeds }) => feeds),
  );
  const { memory } = run;
  return {
    info,
    entries: shareRepeatedShapes(entries, memory.shapeTexts).map((entry) => memory.stable(info.id, entry)),
    guides: Array.from(guidePages.values(), (page) => guideOf(page, context)),
    stacks: [],
  };
}

function contextFor(
  provider: Provider,
  matches: ReadonlyMap<string, Match>,
  guides: ReadonlyMap<string, PageText>,
): EntryContext {
  const names = new Set(Array.from(matches.values(), ({ name }) => name));
  return {
    provider: provider.name,
    isEntryName: (name) => names.has(name),
    nameOfPage: (kind, stem) => {
      if (kind === 'guide') return guides.get(stem)?.stem;
      const candidates = kind === 'provider' ? [provider.name] : namesForStem(kind, stem, provider.prefix);
      return candidates.find((name) => matches.has(typeKey(kind, name)));
    },
  };
}

function titleOf({ name, pages }: Provider): string {
  const index = pages.findLast(({ kind }) => kind === 'provider');
  const title = index && parsePage(index.text()).title;
  return title && /provider/i.test(title) ? title : `${name} provider`;
}

/** The `source` in the provider's own `required_providers` sample. */
function sampledAddress(name: string, entries: readonly Entry[]): string | undefined {
  const samples = entries.find(({ kind }) => kind === 'provider')?.samples ?? [];
  return samples
    .flatMap(({ code }) =>
      Array.from(code.matchAll(/\bsource *= *"([\w./-]+)"/g), ([, address = '']) => address),
    )
    .find((address) => address.toLowerCase().endsWith(`/${name}`));
}

function guideOf({ stem, text }: PageText, context: EntryContext): Guide {
  const page = parsePage(text());
  return {
    name: stem,
    title: { en: page.title || frontMatterValue(page, 'page_title') || stem },
    body: { en: tidyFor('guide', page.definitions, context)(joinBlocks(page.body)).trim() },
    imported: true,
  };
}
