import { localize } from '../../../src/catalog/localize.ts';
import { structureName } from '../../../src/catalog/lookup.ts';
import type { Deprecation, Field } from '../../../src/catalog/model/field.ts';
import type { Text } from '../../../src/catalog/model/text.ts';
import type { CatalogView } from '../../../src/catalog/view.ts';
import { FIELD_FLAGS, type Language } from '../../../src/catalog/vocabulary.ts';
import { describeConstraints } from '../../../src/i18n/constraints.ts';
import { pageMessages } from '../../../src/i18n/pages.ts';
import { withoutInlineMarkup } from '../../../src/search/plain-text.ts';

export function textLines(text: Text | undefined, language: Language): string[] {
  const plain = withoutInlineMarkup(localize(text, language)).trim();
  return plain ? plain.split(/\r?\n/) : [];
}

export function deprecationLines(deprecation: Deprecation | undefined, language: Language): string[] {
  if (!deprecation) return [];
  const say = pageMessages[language];
  const instead = deprecation.use?.length
    ? [`${say.useInstead} ${deprecation.use.join(say.listSeparator)}`]
    : [];
  return [...textLines(deprecation.note, language), ...instead];
}

/** Such as `<list(ECS.NICS)> -required-`. */
export function signature(catalog: CatalogView, field: Field, language: Language): string {
  const { marks, places } = pageMessages[language];
  const type =
    field.type?.replace('object', () => structureName(catalog, field) ?? 'object') ?? marks.typeUnknown;
  const notes = [
    field.required && marks.required,
    ...FIELD_FLAGS.map((flag) => field[flag] && marks[flag]),
    field.deprecated && marks.deprecated,
    field.in && field.in !== 'body' && places[field.in],
  ];
  return [`<${type}>`, ...notes.filter(Boolean).map((note) => `-${note}-`)].join(' ');
}

/** The description, then a line for each fact. */
export function detailLines(field: Field, language: Language): string[] {
  const { facts } = pageMessages[language];
  const stated: [string, string | undefined][] = [
    [facts.default, JSON.stringify(field.default)],
    [facts.limits, describeConstraints(field.constraints, language).join('; ')],
    [facts.advised, describeConstraints(field.advisory, language).join('; ')],
    [facts.rule, textLines(field.rule, language).join(' ')],
    [facts.madeBy, field.references],
  ];
  return [
    ...textLines(field.description, language),
    ...deprecationLines(field.deprecated, language),
    ...stated.filter(([, value]) => value).map(([label, value]) => `${label}: ${value}`),
  ];
}
