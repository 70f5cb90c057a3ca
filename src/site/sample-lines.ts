import { fieldTree, flattenNodes } from '../catalog/field-tree.ts';
import type { Sample } from '../catalog/model/sample.ts';
import type { Finding, ReferenceLink } from '../check/finding.ts';
import { escapeHtml } from './escape-html.ts';
import { link } from './field-view.ts';
import { highlightLines } from './highlight.ts';
import type { Page } from './page.ts';
import { findCatalog } from './site.ts';

function referenceUrl(
  page: Page,
  { catalog: id, kind, entry: name, field }: ReferenceLink,
): string | undefined {
  const catalog = findCatalog(page.site, id);
  const entry = catalog?.get(kind, name);
  if (!catalog || !entry) return undefined;
  const { fields, outputs } = fieldTree(catalog, entry);
  const anchor = flattenNodes([...fields, ...outputs]).find(({ path }) => path === field)?.anchor;
  return page.url({ route: 'entry', catalog, kind, name }, anchor);
}

function findingHtml(page: Page, { severity, message, reference }: Finding): string {
  const href = reference && referenceUrl(page, reference);
  const more = href ? ` ${link(href, page.say.seeField)}` : '';
  return `<span class="finding ${severity}" data-finding><b>${page.say.severities[severity]}</b> ${escapeHtml(message)}${more}</span>`;
}

export function sampleLines({ code, language }: Pick<Sample, 'code' | 'language'>): readonly string[] {
  return highlightLines(code.trimEnd(), language);
}

/** The highlighted code, with each finding below its line. */
export function sampleLinesHtml(page: Page, sample: Sample, findings: readonly Finding[]): string {
  const plain = sampleLines(sample);
  if (findings.length === 0) return `${plain.join('\n')}\n`;
  const lines = plain.map((line) => `${line}\n`);
  for (const finding of findings)
    lines[Math.min(finding.line, lines.length) - 1] += findingHtml(page, finding);
  return lines.join('');
}
