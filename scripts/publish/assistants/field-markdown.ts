import { localize } from '../../../src/catalog/localize.ts';
import type { Constraints } from '../../../src/catalog/model/constraints.ts';
import type { Deprecation, Field } from '../../../src/catalog/model/field.ts';
import { FIELD_FLAGS, type Language } from '../../../src/catalog/vocabulary.ts';
import { describeConstraints } from '../../../src/i18n/constraints.ts';
import { pageMessages } from '../../../src/i18n/pages.ts';
import { inlineCode, plainText } from './markdown-syntax.ts';
import { WORDS } from './words.ts';

export function deprecationMarkdown(deprecation: Deprecation | undefined, language: Language): string {
  if (!deprecation) return '';
  const words = pageMessages[language];
  const instead =
    deprecation.use?.length && `${words.useInstead} ${deprecation.use.map(inlineCode).join(', ')}`;
  return [`**${words.deprecated}**`, localize(deprecation.note, language), instead].filter(Boolean).join(' ');
}

/** Such as `string, required, default "a"`. */
export function fieldFacts(field: Field, language: Language): string {
  const words = WORDS[language];
  const { marks, places, facts: labels } = pageMessages[language];
  const facts = [field.type ?? marks.typeUnknown];
  if (field.in) facts.push(places[field.in]);
  if (field.required !== undefined) facts.push(field.required ? marks.required : words.optional);
  if (field.default !== undefined)
    facts.push(`${labels.default.toLowerCase()} ${inlineCode(JSON.stringify(field.default))}`);
  if (field.references) facts.push(`${words.references} ${inlineCode(field.references)}`);
  for (const flag of FIELD_FLAGS) if (field[flag]) facts.push(marks[flag]);
  return facts.join(', ');
}

function limitsMarkdown(label: string, limits: Constraints | undefined, language: Language): string {
  const phrases = describeConstraints(limits, language);
  return phrases.length > 0 ? `${label}: ${plainText(phrases.join('; '))}` : '';
}

/** What there is to read about a field, as Markdown paragraphs. */
export function fieldParagraphs(field: Field, language: Language): string[] {
  const { facts } = pageMessages[language];
  return [
    deprecationMarkdown(field.deprecated, language),
    localize(field.description, language).trim(),
    localize(field.rule, language).trim(),
    limitsMarkdown(facts.limits, field.constraints, language),
    limitsMarkdown(facts.advised, field.advisory, language),
  ].filter(Boolean);
}
