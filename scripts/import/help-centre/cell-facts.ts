import { parseType } from '../../../src/catalog/field-type.ts';
import type { Constraints } from '../../../src/catalog/model/constraints.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import { unlessEmpty } from '../definitions/limits.ts';
import { readBareList } from '../prose/allowed-values.ts';
import { type Json, wholeLiteral } from '../prose/literals.ts';
import { readPrintedLimits } from '../prose/printed-limits.ts';
import { readProse } from '../prose/read-prose.ts';
import { toScalar } from '../prose/scalars.ts';
import type { CellParts } from './cell-parts.ts';
import { isNone } from './labels.ts';

function printedDefault(text: string | undefined, type: string | undefined): Json | undefined {
  if (text === undefined || isNone(text)) return undefined;
  const literal = wholeLiteral(text);
  const { collections, item } = parseType(type);
  if (type !== 'string')
    return literal ?? (collections.length > 0 ? undefined : toScalar(text.replace(/[.。]$/, ''), item));
  if (typeof literal === 'string') return literal;
  return /^[ -~]+$/.test(text) && !/\w \w+ \w/.test(text) ? text : undefined;
}

function proseLimits(parts: CellParts, rule: string, type: string | undefined): ReturnType<typeof readProse> {
  const sources = [parts.lead, parts.meaning, rule].map((text) =>
    (text ?? '').normalize('NFKC').replace(/\n(?! *- )/g, '\n\n'),
  );
  const facts = sources.map((text) => readProse(text, type));
  const advisory: Constraints = Object.assign({}, ...facts.map((fact) => fact.advisory));
  const values = [rule, parts.meaning ?? '']
    .map((text) => readBareList(text.normalize('NFKC').trim(), parseType(type).item))
    .find(Boolean);
  if (values) advisory.values = values;
  if (type === 'string' && !advisory.values) {
    // Under the constraint label, a string's range is its length.
    const { min, max } =
      (/^(?:取值范围|\[)/.test(rule) && readProse(rule.normalize('NFKC'), 'integer').advisory) || {};
    if (
      Number.isInteger(max) &&
      Number.isInteger(min) &&
      Number(min) >= 0 &&
      /长度|字符/.test(sources.join(''))
    )
      Object.assign(advisory, { minLength: min, maxLength: max });
    if (/满足uuid|UUID (?:generation )?rule/i.test(rule)) advisory.format = 'uuid';
  }
  return { default: facts.findLast((fact) => fact.default !== undefined)?.default, advisory };
}

export interface CellFacts extends Pick<Field, 'default' | 'constraints' | 'advisory'> {
  description: string;
  rule: string;
  /** A default in the prose that differs from the one under the label. */
  otherDefault?: Json;
}

export function cellFacts(parts: CellParts, type: string | undefined): CellFacts {
  const stated = (text: string | undefined): string =>
    text && !isNone(text) && text !== '{constraints}' ? text : '';
  const printed = readPrintedLimits(stated(parts.constraint));
  const elsewhere = readPrintedLimits(`${parts.lead}\n${stated(parts.meaning)}`);
  const prose = proseLimits(parts, printed.rest, type);
  const advisory = {
    ...prose.advisory,
    ...elsewhere.advisory,
    ...elsewhere.constraints,
    ...printed.advisory,
  };
  // On anything but text, a pattern in prose is about keys.
  if (parseType(type).item !== 'string') delete advisory.pattern;
  for (const key of Object.keys(printed.constraints)) delete advisory[key as keyof Constraints];

  const labelled = printedDefault(parts.default, type);
  const differs =
    labelled !== undefined && prose.default !== undefined && String(labelled) !== String(prose.default);
  return {
    default: labelled ?? prose.default,
    otherDefault: differs ? prose.default : undefined,
    constraints: unlessEmpty(printed.constraints),
    advisory: unlessEmpty(advisory),
    description: [...new Set([parts.lead, stated(parts.meaning), stated(parts.suggestion)])].join('\n'),
    rule: /[\p{L}\p{N}]/u.test(printed.rest) ? stated(parts.constraint) : '',
  };
}
