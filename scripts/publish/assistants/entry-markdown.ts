import { type FieldNode, type FieldTree, flattenNodes } from '../../../src/catalog/field-tree.ts';
import { localize } from '../../../src/catalog/localize.ts';
import type { Entry, Relationship } from '../../../src/catalog/model/entry.ts';
import type { Sample } from '../../../src/catalog/model/sample.ts';
import { entryMarkdown, relativeUrl } from '../../../src/catalog/urls.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import type { Language } from '../../../src/catalog/vocabulary.ts';
import { describeGaps } from '../../../src/i18n/coverage.ts';
import { pageMessages } from '../../../src/i18n/pages.ts';
import type { OutputFile } from '../output-file.ts';
import { deprecationMarkdown, fieldFacts, fieldParagraphs } from './field-markdown.ts';
import { blocks, codeBlock, inlineCode, link, oneLine, plainText, section } from './markdown-syntax.ts';
import { WORDS } from './words.ts';

interface Page {
  catalog: CatalogView;
  path: string;
  language: Language;
}

/** Each item has its full path, so that it makes sense when a search returns that line alone. */
function fieldItem({ field, path, cut }: FieldNode, page: Page): string {
  const { catalog, language } = page;
  const paragraphs = fieldParagraphs(field, language);
  if (cut && field.structure !== undefined) {
    const url = relativeUrl(page.path, entryMarkdown(catalog, 'structure', field.structure, language));
    paragraphs.push(`${pageMessages[language].seeStructure[cut]} ${link(field.structure, url)}`);
  }
  const head = `- ${inlineCode(path)} (${fieldFacts(field, language)})`;
  return paragraphs.length > 0 ? `${head}: ${paragraphs.join('\n\n').replace(/\n(?=.)/g, '\n  ')}` : head;
}

function fieldList(nodes: readonly FieldNode[], page: Page): string {
  return flattenNodes(nodes)
    .map((node) => fieldItem(node, page))
    .join('\n');
}

function relationshipItem(
  { kind, target, name, description, inferred }: Relationship,
  language: Language,
): string {
  const facts = [name && inlineCode(name), inferred && pageMessages[language].marks.inferred]
    .filter(Boolean)
    .join(', ');
  const text = oneLine(localize(description, language));
  return `- ${plainText(kind)} ${inlineCode(target)}${facts && ` (${facts})`}${text && `: ${text}`}`;
}

export function sampleMarkdown(sample: Sample, language: Language): string {
  const title = oneLine(localize(sample.title, language));
  const code = codeBlock(sample.code, sample.language);
  return blocks(title && `### ${title}`, localize(sample.description, language), code);
}

function introduction(entry: Entry, { catalog: { info }, language }: Page): string {
  const words = pageMessages[language];
  const origin = [oneLine(localize(info.title, language)), info.version && plainText(info.version)];
  const facts = [entry.kind, entry.service && plainText(entry.service), origin.filter(Boolean).join(' ')];
  return blocks(
    `# ${plainText(entry.name)}`,
    facts.filter(Boolean).join(' · '),
    entry.http && inlineCode(`${entry.http.method} ${entry.http.path}`),
    deprecationMarkdown(entry.deprecated, language),
    localize(entry.summary, language),
    localize(entry.description, language),
    describeGaps(entry, language).join(' '),
    localize(entry.coverage?.note, language),
    entry.unmarkedLists && words.unmarkedLists,
  );
}

export function entryMarkdownFile(
  catalog: CatalogView,
  entry: Entry,
  language: Language,
  tree: FieldTree,
): OutputFile {
  const page = { catalog, language, path: entryMarkdown(catalog, entry.kind, entry.name, language) };
  const words = pageMessages[language].sections;
  const content = blocks(
    introduction(entry, page),
    section(`## ${words.fields}`, fieldList(tree.fields, page)),
    section(`## ${words.outputs}`, fieldList(tree.outputs, page)),
    ...tree.responses.map(({ response, fields }) =>
      blocks(
        `## ${WORDS[language].response} ${plainText(response.status)}`,
        localize(response.description, language),
        response.type && inlineCode(response.type),
        fieldList(fields, page),
      ),
    ),
    section(
      `## ${words.relationships}`,
      entry.relationships?.map((item) => relationshipItem(item, language)).join('\n'),
    ),
    section(
      `## ${words.samples}`,
      entry.samples?.map((sample) => sampleMarkdown(sample, language)).join('\n\n'),
    ),
    ...(entry.notes ?? []).map(({ title, body }) =>
      section(`## ${oneLine(localize(title, language))}`, localize(body, language)),
    ),
    section(`## ${words.sources}`, entry.sources?.map((url) => `- ${link(url, url)}`).join('\n')),
    localize(catalog.info.notice, language),
  );
  return { path: page.path, content: `${content}\n` };
}
