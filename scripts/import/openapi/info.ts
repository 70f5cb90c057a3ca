import type { CatalogInfo, Guide } from '../../../src/catalog/model/catalog.ts';
import { webAddressSchema } from '../../../src/catalog/model/text.ts';
import { FORMAT_VERSION, type Language } from '../../../src/catalog/vocabulary.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { unlessEmpty } from '../definitions/limits.ts';
import { at, itemsOf, membersOf, type Place, textAt } from '../definitions/place.ts';
import { code, paragraphs, splitSentence } from '../definitions/prose.ts';
import type { Api } from './schema/reading.ts';
import { WORDS } from './words.ts';

export function webAddresses(...links: Place[]): string[] | undefined {
  return unlessEmpty(
    links.flatMap((link) => webAddressSchema.safeParse(textAt(link, 'url') ?? '').data ?? []),
  );
}

/** Several descriptions in one folder make one catalog, which credits them all. */
export function catalogInfo(id: string, roots: Place[], language: Language): CatalogInfo {
  const infos = roots.map((root) => at(root, 'info'));
  const each = (read: (info: Place) => string | undefined): string[] => [
    ...new Set(infos.flatMap((info) => read(info) ?? [])),
  ];
  const agreed = (read: (info: Place) => string | undefined): string | undefined => {
    const [first, second] = each(read);
    return second === undefined ? first : undefined;
  };
  const credits = each((info) =>
    WORDS[language].credit(textAt(info, 'title') ?? id, textAt(at(info, 'contact'), 'name')),
  );
  const licences = each(
    (info) => textAt(at(info, 'license'), 'identifier') ?? textAt(at(info, 'license'), 'name'),
  );
  return withoutUndefined({
    formatVersion: FORMAT_VERSION,
    id,
    title: { [language]: agreed((info) => textAt(info, 'title')) ?? id },
    description: paragraphs(
      language,
      agreed((info) => textAt(info, 'summary') ?? splitSentence(textAt(info, 'description'))[0]),
    ),
    version: agreed((info) => textAt(info, 'version')),
    dialect: 'http',
    languages: [language],
    credit: paragraphs(language, credits.join(' ')),
    licence: licences.join(', ') || undefined,
    sources: webAddresses(...roots.map((root) => at(root, 'externalDocs'))),
  });
}

function section(heading: string, lines: string[]): string | false {
  return lines.length > 0 && `## ${heading}\n\n${lines.join('\n')}`;
}

function bullet(facts: (string | undefined)[], description: string | undefined): string {
  const lead = facts.flatMap((fact) => (fact ? code(fact) : [])).join(' ');
  return `- ${lead}${description ? `: ${description.replaceAll('\n', '\n  ')}` : ''}`;
}

/** What belongs to no single operation: the introduction, servers, authentication and tags. */
export function overviewGuides(roots: Place[], { language, references }: Api): Guide[] {
  const words = WORDS[language];
  return roots.flatMap((root, index) => {
    const info = at(root, 'info');
    const servers = itemsOf(at(root, 'servers')).map((server) =>
      bullet([textAt(server, 'url')], textAt(server, 'description')),
    );
    const schemes = membersOf(at(at(root, 'components'), 'securitySchemes')).map(([name, reference]) => {
      const scheme = references.follow(reference) ?? reference;
      const facts = ['type', 'scheme', 'in', 'name'].map((key) => textAt(scheme, key));
      return bullet([name, facts.filter(Boolean).join(' ')], textAt(scheme, 'description'));
    });
    const tags = itemsOf(at(root, 'tags')).map((tag) => {
      const description = textAt(tag, 'description');
      return section(textAt(tag, 'name') ?? '', description ? [description] : []);
    });
    const body = paragraphs(
      language,
      textAt(info, 'description'),
      section(words.servers, servers),
      section(words.authentication, schemes),
      ...tags,
    );
    if (!body) return [];
    const title = (roots.length > 1 && textAt(info, 'title')) || words.overview;
    return {
      name: index === 0 ? 'overview' : `overview-${index + 1}`,
      title: { [language]: title },
      body,
      imported: true,
    };
  });
}
