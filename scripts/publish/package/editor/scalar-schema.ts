import type { ItemType } from '../../../../src/catalog/field-type.ts';
import type { Constraints } from '../../../../src/catalog/model/constraints.ts';
import type { Scalar } from '../../../../src/check/fields/constraints.ts';
import { FORMATS } from '../../../../src/check/fields/formats.ts';
import { quoteChoices } from '../../../../src/check/wording.ts';
import { type JsonSchema, unless } from './json-schema.ts';

const OCTET = '(25[0-5]|2[0-4]\\d|[01]?\\d?\\d)';
const ADDRESS = `(${OCTET}(\\.${OCTET}){3}|[\\dA-Fa-f.]*:[\\dA-Fa-f.:]*)`;

/** JSON Schema has no portable formats, so these patterns pass at least what the checker does. */
const FORMAT_PATTERNS = new Map([
  ['uuid', '^[\\dA-Fa-f]{8}(-?[\\dA-Fa-f]{4}){4}[\\dA-Fa-f]{8}$'],
  ['ip', `^${ADDRESS}$`],
  ['cidr', `^${ADDRESS}/\\d{1,3}$`],
]);

// AOS converts between text and other scalars, and may read YAML 1.1. An editor does neither.
const NUMBER_AS_TEXT = '^[-+]?\\.?\\d[\\d_.:eE+-]*$|^[-+]?0b[01_]+$';
const BOOLEAN_AS_TEXT =
  '^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[Yy]([Ee][Ss])?|[Nn][Oo]?|[Oo]([Nn]|[Ff]{2}))$';

function spellings(value: Scalar): Scalar[] {
  const text = String(value);
  if (/^(?:true|false)$/i.test(text)) return [text, text.toLowerCase() === 'true'];
  return text.trim() !== '' && Number.isFinite(Number(text)) ? [text, Number(text)] : [text];
}

/** Editors run JavaScript's regular expressions, and a catalog's may be in another dialect. */
function editorCanRun(pattern: string): boolean {
  try {
    new RegExp(pattern, 'u');
    return true;
  } catch {
    return false;
  }
}

function limitsSchema(limits: Constraints): JsonSchema {
  const { values, forbiddenValues, pattern, format = '' } = limits;
  const formatPattern = FORMAT_PATTERNS.get(format);
  const rules: JsonSchema[] = [];
  if (values?.length) {
    const errorMessage = `Expected ${quoteChoices(values)}.`;
    rules.push({ enum: [...new Set(values.flatMap(spellings))], errorMessage });
  }
  if (forbiddenValues?.length) rules.push({ not: { enum: [...new Set(forbiddenValues)] } });
  if (formatPattern)
    rules.push({ pattern: formatPattern, errorMessage: `Expected ${FORMATS.get(format)?.name}.` });
  return {
    minimum: limits.min,
    maximum: limits.max,
    exclusiveMinimum: limits.exclusiveMin,
    exclusiveMaximum: limits.exclusiveMax,
    minLength: limits.minLength,
    maxLength: limits.maxLength,
    pattern: pattern !== undefined && editorCanRun(pattern) ? pattern : undefined,
    allOf: rules.length > 0 ? rules : undefined,
  };
}

export function scalarSchema(type: Exclude<ItemType, 'object'>, limits: Constraints = {}): JsonSchema {
  if (type === 'any') return unless([{ type: 'object' }, { type: 'array' }], limitsSchema(limits));
  if (type === 'string') {
    return { ...limitsSchema(limits), ...unless([{ type: 'number' }, { type: 'boolean' }], { type }) };
  }
  const pattern = type === 'boolean' ? BOOLEAN_AS_TEXT : NUMBER_AS_TEXT;
  return unless({ type: 'string', pattern }, { type, ...limitsSchema(limits) });
}
