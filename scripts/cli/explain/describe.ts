import { type FieldNode, fieldTree } from '../../../src/catalog/field-tree.ts';
import { childFields, structureOf } from '../../../src/catalog/lookup.ts';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import type { Language } from '../../../src/catalog/vocabulary.ts';
import { describeGaps } from '../../../src/i18n/coverage.ts';
import { pageMessages } from '../../../src/i18n/pages.ts';
import { searchMessages } from '../../../src/i18n/search.ts';
import type { FoundField } from '../../../src/search/subject.ts';
import { deprecationLines, detailLines, signature, textLines } from './field-lines.ts';
import type { Subject } from './resolve.ts';

export interface Line {
  indent: number;
  /** Printed in bold, before the text. */
  label?: string;
  text: string;
}

export interface Style {
  language: Language;
  /** Names and types at every depth, without descriptions. */
  recursive?: boolean;
}

const BLANK: Line = { indent: 0, text: '' };

const indented = (indent: number, texts: readonly string[]): Line[] =>
  texts.map((text) => ({ indent, text }));

function section(title: string, lines: readonly Line[]): Line[] {
  return lines.length > 0 ? [BLANK, { indent: 0, label: `${title}:`, text: '' }, ...lines] : [];
}

function treeLines(
  catalog: CatalogView,
  nodes: readonly FieldNode[],
  language: Language,
  indent = 2,
): Line[] {
  return nodes.flatMap(({ field, children, cut }) => [
    { indent, label: field.name, text: signature(catalog, field, language) + (cut ? ' …' : '') },
    ...treeLines(catalog, children, language, indent + 2),
  ]);
}

function fieldList(
  { catalog, entry }: Subject,
  fields: Field[] | undefined,
  { language, recursive }: Style,
): Line[] {
  if (recursive)
    return treeLines(
      catalog,
      fieldTree(catalog, { name: entry.name, kind: entry.kind, fields }).fields,
      language,
    );
  return (fields ?? [])
    .flatMap((field) => [
      BLANK,
      { indent: 2, label: field.name, text: signature(catalog, field, language) },
      ...indented(4, detailLines(field, language)),
    ])
    .slice(1);
}

function coverageLines(entry: Entry, language: Language): string[] {
  const note = textLines(entry.coverage?.note, language);
  return note.length > 0 ? note : describeGaps(entry, language);
}

function entryBody(subject: Subject, style: Style): Line[] {
  const { entry } = subject;
  const { language } = style;
  const say = pageMessages[language];
  const { explain } = searchMessages[language];
  const relationships = (entry.relationships ?? []).map(
    ({ kind, target }) => `${say.relationshipKinds.get(kind) ?? kind} ${target}`,
  );
  const deprecation = entry.deprecated
    ? [say.deprecated, ...deprecationLines(entry.deprecated, language)]
    : [];
  const description = [...textLines(entry.summary, language), ...textLines(entry.description, language)];
  return [
    ...section(explain.description, indented(2, [...deprecation, ...description])),
    ...section(say.partial.toUpperCase(), indented(2, coverageLines(entry, language))),
    ...section(explain.fields, fieldList(subject, entry.fields, style)),
    ...section(explain.outputs, fieldList(subject, entry.outputs, style)),
    ...(entry.responses ?? []).flatMap(({ status, description, fields }) => [
      BLANK,
      {
        indent: 0,
        label: `${explain.response} ${status}:`,
        text: textLines(description, language).join(' '),
      },
      ...fieldList(subject, fields, style),
    ]),
    ...section(explain.relationships, indented(2, relationships)),
  ];
}

function fieldBody(subject: Subject, { field, section: place, path }: FoundField, style: Style): Line[] {
  const { language } = style;
  const { explain } = searchMessages[language];
  const children = childFields(subject.catalog, field);
  const structure = structureOf(subject.catalog, field);
  const unknown = !children && field.structure !== undefined ? [explain.unknownFields] : [];
  return [
    BLANK,
    { indent: 0, label: `${explain[place]}: ${path}`, text: signature(subject.catalog, field, language) },
    ...section(explain.description, indented(2, [...detailLines(field, language), ...unknown])),
    ...section(
      pageMessages[language].partial.toUpperCase(),
      indented(2, structure ? coverageLines(structure, language) : []),
    ),
    ...section(explain.fields, fieldList(subject, children, style)),
  ];
}

/** The layout of `kubectl explain`. */
export function describeSubject(subject: Subject, style: Style): Line[] {
  const { catalog, entry, found, otherKinds } = subject;
  const { explain } = searchMessages[style.language];
  const others =
    otherKinds.length > 0
      ? ` (${otherKinds.map((kind) => `--kind ${kind}`).join(', ')} ${explain.alsoExists})`
      : '';
  const head: [string, string | undefined][] = [
    [explain.catalog, [catalog.info.id, catalog.info.version].filter(Boolean).join(' ')],
    [explain.kind, entry.kind + others],
    [explain.name, entry.name],
    [explain.service, entry.service],
    ['HTTP', entry.http && `${entry.http.method} ${entry.http.path}`],
  ];
  const width = explain.catalog.length + 1;
  return [
    ...head.flatMap(([label, text]) => (text ? [{ indent: 0, label: `${label}:`.padEnd(width), text }] : [])),
    ...(found ? fieldBody(subject, found, style) : entryBody(subject, style)),
  ];
}
