import type { Change } from '../catalog/diff/change.ts';
import type { FieldNode } from '../catalog/field-tree.ts';
import { parseType } from '../catalog/field-type.ts';
import { structureName } from '../catalog/lookup.ts';
import type { Constraints } from '../catalog/model/constraints.ts';
import type { Field } from '../catalog/model/field.ts';
import { fragment } from '../catalog/urls.ts';
import { FIELD_FLAGS } from '../catalog/vocabulary.ts';
import { describeChange } from '../i18n/changes.ts';
import { describeConstraints } from '../i18n/constraints.ts';
import { escapeHtml } from './escape-html.ts';
import { proseHtml } from './markdown/prose.ts';
import type { Page } from './page.ts';

const MARK_STYLES: Partial<Record<keyof Field, string>> = {
  replacesOnChange: ' caution',
  immutable: ' caution',
  sensitive: ' caution',
  inferred: ' unsure',
  deprecated: ' danger',
};
const MARKS = [...FIELD_FLAGS, 'deprecated'] as const;

export const code = (text: string): string => `<code>${escapeHtml(text)}</code>`;

export function link(href: string | undefined, html: string): string {
  return href === undefined ? html : `<a href="${escapeHtml(href)}">${html}</a>`;
}

function typeHtml(page: Page, field: Field): string {
  const named = page.catalog && structureName(page.catalog, field);
  const label = named ?? field.typeName;
  if (!label && !field.type) return `<span class="mark unsure">${page.say.marks.typeUnknown}</span>`;
  const { collections, item } = parseType(field.type);
  const maker = field.typeName && field.references && page.entryUrl(field.references, 'element');
  const inner = link(
    (named && page.entryUrl(named, 'structure')) || maker || undefined,
    escapeHtml(label ?? item),
  );
  return `<span class="type">${collections.reduceRight((html, collection) => `${collection}(${html})`, inner)}</span>`;
}

/** The type and the marks that follow a field's name. */
function signatureHtml(page: Page, field: Field, settable: boolean): string {
  const { marks, places } = page.say;
  let html = typeHtml(page, field);
  if (field.in && field.in !== 'body') html += ` <span class="mark">${places[field.in]}</span>`;
  if (settable && field.required) html += ` <span class="mark required">${marks.required}</span>`;
  if (settable && field.required === undefined && !field.readOnly) {
    html += ` <span class="mark unsure">${marks.requiredUnknown}</span>`;
  }
  for (const flag of MARKS) {
    const goesWithoutSaying = !settable && (flag === 'readOnly' || flag === 'computed');
    if (field[flag] && !goesWithoutSaying)
      html += ` <span class="mark${MARK_STYLES[flag] ?? ''}">${marks[flag]}</span>`;
  }
  return html;
}

function fact(label: string, html: string | undefined): string {
  return html ? `<dt>${label}</dt><dd>${html}</dd>` : '';
}

const valueHtml = (value: unknown): string =>
  code(typeof value === 'string' && value !== '' ? value : JSON.stringify(value));

function constraintFacts(
  page: Page,
  constraints: Constraints | undefined,
  [allowed, limits, matches]: [string, string, string],
): string {
  if (!constraints) return '';
  const { values, pattern, ...rest } = constraints;
  return (
    fact(allowed, values?.map(valueHtml).join(' ')) +
    fact(limits, escapeHtml(describeConstraints(rest, page.language).join(page.say.listSeparator))) +
    fact(matches, pattern && code(pattern))
  );
}

/** The description, and the facts below it. */
function detailHtml(page: Page, field: Field, reference: string | undefined): string {
  const { facts: labels, deprecated, useInstead } = page.say;
  const maker = !field.typeName && field.references ? page.entryUrl(field.references, 'element') : undefined;
  const replacements = field.deprecated?.use?.map(code).join(' ');
  const facts =
    fact(labels.default, field.default === undefined ? undefined : valueHtml(field.default)) +
    constraintFacts(page, field.constraints, [labels.allowed, labels.limits, labels.pattern]) +
    constraintFacts(page, field.advisory, [labels.documented, labels.advised, labels.advisedPattern]) +
    fact(labels.rule, proseHtml(page, field.rule)) +
    fact(labels.madeBy, maker && link(maker, code(field.references ?? ''))) +
    fact(
      deprecated,
      proseHtml(page, field.deprecated?.note) + (replacements ? `<p>${useInstead} ${replacements}</p>` : ''),
    ) +
    fact(labels.reference, reference && code(reference));
  return proseHtml(page, field.description) + (facts && `<dl>${facts}</dl>`);
}

export function changeHtml({ say, language }: Page, change: Change): string {
  const [style, lead] = change.breaking ? ['danger', `${say.breaking} · `] : ['good', ''];
  return `<span class="mark change ${style}">${lead}${escapeHtml(describeChange(change, language))}</span>`;
}

interface FieldContext {
  settable: boolean;
  changes?: readonly Change[];
  /** How a template reads the field. */
  reference?: string;
}

/** All that a page says of one field, without the fields inside it. */
export function fieldHtml(
  page: Page,
  { field, anchor, cut }: FieldNode,
  { settable, changes = [], reference }: FieldContext,
): string {
  const name = `<a class="name" href="${escapeHtml(fragment(anchor))}">${escapeHtml(field.name)}</a>`;
  let marks = signatureHtml(page, field, settable);
  for (const change of changes) marks += changeHtml(page, change);
  const structure = field.structure ?? '';
  const elsewhere = cut
    ? `<p>${page.say.seeStructure[cut]} ${link(page.entryUrl(structure, 'structure'), code(structure))}</p>`
    : '';
  return `<div class="field"><div class="signature">${name} ${marks}</div>${detailHtml(page, field, reference)}${elsewhere}</div>`;
}
