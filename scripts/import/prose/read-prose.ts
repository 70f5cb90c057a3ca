import { type ParsedType, parseType } from '../../../src/catalog/field-type.ts';
import type { Constraints } from '../../../src/catalog/model/constraints.ts';
import { readAllowedValues } from './allowed-values.ts';
import { readDefault } from './defaults.ts';
import { readBound } from './ranges.ts';
import { type Scalar, toScalar } from './scalars.ts';
import { onlyStatement, type Sentence, splitSentences } from './sentences.ts';

export interface ProseFacts {
  default?: Scalar;
  advisory?: Constraints;
}

// Most descriptions state no limit, and these tests let them pass without being cut into sentences.
const MAY_GIVE_DEFAULT = /default|默认|缺省/i;
const MAY_LIST_VALUES =
  /(?:valid|possible|available|supported|allowed|accepted|optional|enumerated)\s+(?:value|types)|options|values?\s+(?:can|must|range)|one\s+of|supports|[取选支仅只枚值]/i;
const MAY_GIVE_BOUND = /\b\d/;

/** The default and limits that English or Chinese Markdown plainly states for a field of the given type. */
export function readProse(markdown: string, type: string | undefined): ProseFacts {
  const parsed = parseType(type);
  if (parsed.item === 'object' || parsed.item === 'any') return {};
  const mayGiveDefault = parsed.collections.length === 0 && MAY_GIVE_DEFAULT.test(markdown);
  // In a map, as in text that holds JSON, a limit is as likely to be about a key.
  const hasLimits = parsed.item !== 'boolean' && !parsed.collections.includes('map');
  const mayListValues = hasLimits && MAY_LIST_VALUES.test(markdown);
  const mayGiveBound = hasLimits && MAY_GIVE_BOUND.test(markdown);
  if (!mayGiveDefault && !mayListValues && !mayGiveBound) return {};

  const sentences = splitSentences(markdown);
  const facts: ProseFacts = {};
  if (mayGiveDefault) {
    const value = onlyStatement(sentences, (sentence) => readDefault(sentence, parsed.item));
    if (value !== undefined) facts.default = value;
  }
  if (/\bin JSON format|JSON (?:string|object)/.test(sentences[0]?.text ?? '')) return facts;
  const values =
    mayListValues && onlyStatement(sentences, (sentence) => readAllowedValues(sentence, parsed.item));
  const advisory = values ? { values } : mayGiveBound && readBounds(sentences, parsed);
  if (advisory) facts.advisory = advisory;
  if (values && paraphrases(facts.default, values)) delete facts.default;
  return facts;
}

/** "Defaults to never" beside `FREQUENCY_NEVER` gives the meaning, and no value that could be written. */
function paraphrases(value: Scalar | undefined, allowed: readonly Scalar[]): boolean {
  return /^[a-z]+$/.test(`${value}`) && allowed.every((each) => /^[A-Z][A-Z\d_]+$/.test(`${each}`));
}

/** For a field of unknown type. Only what reads the same for every type is kept. */
export function readUntypedProse(markdown: string): ProseFacts {
  const { default: text, advisory } = readProse(markdown, 'string');
  const value =
    text === undefined
      ? undefined
      : (toScalar(`${text}`, 'boolean') ?? toScalar(`${text}`, 'number') ?? text);
  const values =
    advisory?.values?.every((each) => !/^(?:-?[\d.]+|true|false)$/i.test(`${each}`)) && advisory.values;
  return { ...(value !== undefined && { default: value }), ...(values && { advisory: { values } }) };
}

function readBounds(sentences: Sentence[], type: ParsedType): Constraints | undefined {
  const numeric = sentences
    .filter(({ text }) => MAY_GIVE_BOUND.test(text))
    .map((sentence) => ({ ...sentence, text: sentence.text.replace(/[*`]/g, '') }));
  const bounds = (['lower', 'upper', 'span'] as const).map((bound) =>
    onlyStatement(numeric, (sentence) => readBound(sentence, type, bound)),
  );
  return bounds.some(Boolean) ? Object.assign({}, ...bounds) : undefined;
}
