import { localize } from '../../catalog/localize.ts';
import type { Field } from '../../catalog/model/field.ts';
import type { Text } from '../../catalog/model/text.ts';
import { entryPage, fieldAnchor, fragment } from '../../catalog/urls.ts';
import type { CatalogView } from '../../catalog/view.ts';
import { placeName, referenceTo } from '../../check/fields/place.ts';
import type { ReferenceLink } from '../../check/finding.ts';
import { fieldOf } from '../../design/slots.ts';
import { describeConstraints } from '../../i18n/constraints.ts';
import { plainText } from '../../search/plain-text.ts';
import { languageIn } from '../../site/site.ts';
import { element } from '../element.ts';
import { siteUrl } from '../load-script.ts';
import type { Topic } from './engine.ts';
import { language, pageSay } from './messages.ts';

const MARKS = [
  'required',
  'computed',
  'readOnly',
  'replacesOnChange',
  'immutable',
  'sensitive',
  'deprecated',
] as const;

/** It opens in a new tab, so that values typed for inputs are not lost. */
export function referenceLink(
  catalog: CatalogView,
  { kind, entry, field }: ReferenceLink,
  section: 'field' | 'output' = 'field',
): HTMLAnchorElement {
  const page = encodeURI(entryPage(catalog, kind, entry, languageIn(catalog, language)));
  const href = siteUrl(page) + (field === undefined ? '' : fragment(fieldAnchor(section, field)));
  return element('a', { href, target: '_blank' }, pageSay.seeField);
}

function paragraph(text: Text | undefined): HTMLElement | undefined {
  return text && element('p', {}, plainText(localize(text, language)));
}

function fieldFacts(field: Field): HTMLElement {
  const { facts, listSeparator } = pageSay;
  const rows = [
    [facts.default, JSON.stringify(field.default)],
    [facts.limits, describeConstraints(field.constraints, language).join(listSeparator)],
    [facts.advised, describeConstraints(field.advisory, language).join(listSeparator)],
    [facts.rule, plainText(localize(field.rule, language))],
    [facts.madeBy, field.references],
  ].filter(([, value]) => value);
  return element(
    'dl',
    {},
    ...rows.flatMap(([label, value]) => [element('dt', {}, label), element('dd', {}, value)]),
  );
}

/** What the reference says of an entry or a field, with a link to it. */
export function referenceCard(topic: Topic): HTMLElement {
  const field = fieldOf(topic);
  const marks = MARKS.filter((mark) => field?.[mark]).map((mark) =>
    element('span', { class: `mark ${mark}` }, pageSay.marks[mark]),
  );
  const type = field?.type && element('span', { class: 'muted' }, field.type);
  return element(
    'div',
    { class: 'reference-card' },
    element('div', { class: 'spaced' }, element('b', {}, placeName(topic)), type, ...marks),
    paragraph(field ? field.description : (topic.entry.summary ?? topic.entry.description)),
    field && fieldFacts(field),
    referenceLink(topic.catalog, referenceTo(topic), topic.output ? 'output' : 'field'),
  );
}
