import type { Scalar } from '../fields/constraints.ts';
import { NUMBER_TEXT } from '../fields/formats.ts';
import type { ScalarValue, ValueType } from './value.ts';

export function isScalarType(type: ValueType | undefined): boolean {
  return type === 'string' || type === 'integer' || type === 'number' || type === 'boolean';
}

/** Whether a value of one type serves as the other with no conversion that could fail. */
export function fits(actual: ValueType, wanted: ValueType): boolean {
  if (wanted === 'string') return isScalarType(actual);
  return actual === wanted || (actual === 'integer' && wanted === 'number');
}

/** Undefined when the scalar cannot be read as that type. */
export function convertScalar(
  { value, text }: Pick<ScalarValue, 'value' | 'text'>,
  type: ValueType,
): Scalar | undefined {
  if (type === 'string') return text;
  if (type === 'boolean') {
    if (/^(?:true|yes|on|y)$/i.test(text)) return true;
    return /^(?:false|no|off|n)$/i.test(text) ? false : undefined;
  }
  const amount = typeof value === 'number' ? value : NUMBER_TEXT.test(text) ? Number(text) : Number.NaN;
  if (type === 'integer') return Number.isInteger(amount) ? amount : undefined;
  return type === 'number' && Number.isFinite(amount) ? amount : undefined;
}
