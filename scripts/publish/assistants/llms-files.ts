import { addTo } from '../../../src/catalog/add-to.ts';
import { localize } from '../../../src/catalog/localize.ts';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import type { Text } from '../../../src/catalog/model/text.ts';
import { entryMarkdown, relativeUrl, topicPage } from '../../../src/catalog/urls.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import type { Language } from '../../../src/catalog/vocabulary.ts';
import { pageMessages } from '../../../src/i18n/pages.ts';
import type { DerivedFile, OutputFile } from '../output-file.ts';
import { sampleMarkdown } from './entry-markdown.ts';
import { blocks, link, oneLine, plainText } from './markdown-syntax.ts';

const LLMS_FILE = 'llms.txt';

interface Topic {
  group: 'guides' | 'stacks';
  title: string;
  file: OutputFile;
}

function topics({ info, guides, stacks }: Catalog, language: Language): Topic[] {
  const inFolder = <T extends { name: string; title: Text }>(
    group: Topic['group'],
    items: T[],
    body: (item: T) => string,
  ): Topic[] => {
    const names = items.map(({ name }) => name);
    return items.map((item) => {
      const title = oneLine(localize(item.title, language));
      const path = topicPage(info.id, group, names, item.name, language).replace(/html$/, 'md');
      return { group, title, file: { path, content: `# ${title}\n\n${body(item).trimEnd()}\n` } };
    });
  };
  return [
    ...inFolder('guides', guides, ({ body }) => localize(body, language)),
    ...inFolder('stacks', stacks, (stack) => sampleMarkdown({ ...stack, title: undefined }, language)),
  ];
}

function catalogSections(catalog: Catalog, wanted: Language, from: string): string[] {
  const { info, entries } = catalog;
  const language = info.languages.includes(wanted) ? wanted : (info.languages[0] ?? wanted);
  const view = viewOf(catalog);
  const groups = new Map<string, string[]>();
  for (const { group, title, file } of topics(catalog, language)) {
    addTo(groups, pageMessages[wanted][group], `- ${link(title, relativeUrl(from, file.path))}`);
  }
  for (const { kind, name, service, summary, generated } of entries) {
    if (generated) continue;
    const url = relativeUrl(from, entryMarkdown(view, kind, name, language));
    const about = oneLine(localize(summary, language));
    addTo(
      groups,
      service ?? pageMessages[wanted].generalService,
      `- ${link(name, url)}: ${kind}${about && `. ${about}`}`,
    );
  }
  const title = oneLine(localize(info.title, wanted));
  return [...groups].map(([group, lines]) => `## ${title}: ${plainText(group)}\n\n${lines.join('\n')}`);
}

function llmsText(catalogs: readonly Catalog[], title: string, language: Language, path: string): string {
  const about = catalogs.map(({ info }) => oneLine(localize(info.description ?? info.title, language)));
  const notices = new Set(catalogs.map(({ info }) => oneLine(localize(info.notice, language))));
  const sections = catalogs.flatMap((catalog) => catalogSections(catalog, language, path));
  const content = blocks(`# ${plainText(title)}`, `> ${about.join(' ')}`, ...notices, sections.join('\n\n'));
  return `${content}\n`;
}

/** `llms.txt` at the site's root, another in the folder of each further language, and guides and stacks as Markdown. */
export function llmsFiles(
  catalogs: readonly Catalog[],
  { title }: { title: string },
  describedListing: string,
): (OutputFile | DerivedFile)[] {
  const languages = [...new Set(catalogs.flatMap(({ info }) => info.languages))];
  return [
    ...languages.map((language, position): DerivedFile => {
      const path = position === 0 ? LLMS_FILE : `${language}/${LLMS_FILE}`;
      return {
        path,
        inputs: `${describedListing} ${title}`,
        make: () => llmsText(catalogs, title, language, path),
      };
    }),
    ...catalogs.flatMap((catalog) =>
      catalog.info.languages.flatMap((language) => topics(catalog, language).map(({ file }) => file)),
    ),
  ];
}
