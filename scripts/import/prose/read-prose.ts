import { parseType } from '../../../src/catalog/field-type.ts';
import type { Constraints } from '../../../src/catalog/model/constraints.ts';
import { readAllowedValues } from './allowed-values.ts';
import { readDefault } from './defaults.ts';
import { readBound } from './ranges.ts';
import type { Scalar } from './scalars.ts';
import { onlyStatement, splitSentences } from './sentences.ts';

export interface ProseFacts {
  default?: Scalar;
  advisory?: Constraints;
}

/** Most descriptions state no limit, and this one test lets them pass quickly. */
const MAY_HOLD_FACTS =
  /\d|default|(?:value|option)s?\b[^.]*(?:[:*`",]| or | and )|one of|supports|types (?:are|incl)|[默缺取选支仅枚值]/i;

/** The default and limits that English or Chinese Markdown plainly states for a field of the given type. */
export function readProse(markdown: string, type: string | undefined): ProseFacts {
  const parsed = parseType(type);
  if (parsed.item === 'object' || parsed.item === 'any' || !MAY_HOLD_FACTS.test(markdown)) return {};
  const sentences = splitSentences(markdown);
  const facts: ProseFacts = {};

  if (parsed.collections.length === 0) {
    const value = onlyStatement(sentences, (sentence) => readDefault(sentence, parsed.item));
    if (value !== undefined) facts.default = value;
  }
  // In a map, or in text that holds JSON, a limit is as likely to be about a key.
  if (
    parsed.collections.includes('map') ||
    /\bin JSON format|JSON (?:string|object)/.test(sentences[0]?.text ?? '')
  )
    return facts;

  const values = onlyStatement(sentences, (sentence) => readAllowedValues(sentence, parsed.item));
  const bounds = (['lower', 'upper', 'span'] as const).map((bound) =>
    onlyStatement(sentences, (sentence) => readBound(sentence, parsed, bound)),
  );
  const advisory: Constraints = values ? { values } : Object.assign({}, ...bounds);
  if (Object.keys(advisory).length > 0) facts.advisory = advisory;
  return facts;
}
