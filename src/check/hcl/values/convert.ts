import { NUMBER_TEXT } from '../../fields/formats.ts';
import { quote } from '../../wording.ts';
import { describeType, type ObjectType, type Type } from './type.ts';
import { describeValue, isFirm, isPrimitive, type Primitive, setOf, Unknown, type Value } from './value.ts';

/** Why a value cannot be converted. */
export class Mismatch {
  /** The keys and indexes that lead to the part at fault. */
  readonly path: (string | number)[] = [];
  readonly expected: string;
  readonly found: string;
  firm = true;

  constructor(expected: string, found: string) {
    this.expected = expected;
    this.found = found;
  }

  /** Completes a sentence that starts with the value's name. */
  describe(): string {
    const path = this.path.map((key) => `[${quote(key)}]`).join('');
    return `${path} must be ${this.expected}, but is ${this.found}.`;
  }
}

const BOOL_TEXTS = new Map<Value, boolean>([
  ['true', true],
  ['false', false],
  ['1', true],
  ['0', false],
]);

/** Types from a catalog can be cyclic, so two of them are compared to this depth only. */
const MAX_TYPE_DEPTH = 6;

/** Applies Terraform's automatic conversions, and the defaults of optional attributes. */
export function convert(value: Value, type: Type, typeDepth = 0): Value | Mismatch {
  if (value === null || type.kind === 'any') return value;
  if (value instanceof Unknown) return convertUnknown(value, type, typeDepth);
  let result: Value | Mismatch | undefined;
  if (isPrimitive(value)) result = convertPrimitive(value, type);
  else if (!(value instanceof Map)) result = convertSequence([...value], type, typeDepth);
  else if (type.kind === 'object') result = convertObject(value, type, typeDepth);
  else if (type.kind === 'map') result = convertEach([...value], () => type.item, typeDepth);
  const found =
    typeof value === 'string' && type.kind === 'number' ? 'a string that is no number' : describeValue(value);
  return result ?? new Mismatch(describeType(type), found);
}

function convertSequence(items: Value[], type: Type, typeDepth: number): Value | Mismatch | undefined {
  if (type.kind !== 'list' && type.kind !== 'set' && type.kind !== 'tuple') return undefined;
  if (type.kind === 'tuple' && type.items.length !== items.length) {
    return new Mismatch(`a tuple of ${type.items.length} items`, `one of ${items.length}`);
  }
  const typeOf = (index: number): Type => ('item' in type ? type.item : (type.items[index] as Type));
  const converted = convertEach([...items.entries()], typeOf, typeDepth);
  if (converted instanceof Mismatch) return converted;
  return type.kind === 'set' ? setOf([...converted.values()]) : [...converted.values()];
}

function convertPrimitive(value: Primitive, { kind }: Type): Value | undefined {
  if (kind === 'string') return String(value);
  if (kind === 'bool') return typeof value === 'boolean' ? value : BOOL_TEXTS.get(value);
  return kind === 'number' && NUMBER_TEXT.test(String(value)) ? exactNumber(Number(value)) : undefined;
}

/** Terraform's numbers have more digits than JavaScript's, and a rounded one would be a wrong answer. */
export function exactNumber(value: number): Value {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : new Unknown({ kind: 'number' }, { firm: true });
}

/** Makes 0.3 of 0.30000000000000004. A third keeps all its digits, so that three of them are 1. */
export function withoutBinaryError(value: number): number {
  if (Number.isInteger(value)) return value + 0;
  const rounded = Number(value.toPrecision(15));
  return rounded === Number(value.toPrecision(14)) ? rounded : value;
}

function convertEach<Key extends string | number>(
  entries: [Key, Value][],
  typeOf: (key: Key) => Type,
  typeDepth: number,
): Map<Key, Value> | Mismatch {
  const results = new Map<Key, Value>();
  for (const [key, item] of entries) {
    const result = convert(item, typeOf(key), typeDepth);
    if (result instanceof Mismatch) {
      result.path.unshift(key);
      return result;
    }
    results.set(key, result);
  }
  return results;
}

function convertObject(value: Map<string, Value>, type: ObjectType, typeDepth: number): Value | Mismatch {
  const attributes = type.attributes();
  const missing = [...attributes].filter(([name, { optional }]) => !optional && !value.has(name));
  if (missing.length > 0) {
    const names = missing.map(([name]) => quote(name)).join(', ');
    return new Mismatch(`an object with ${names}`, `an object without ${missing.length > 1 ? 'them' : 'it'}`);
  }
  const entries = [...attributes].map(([name, attribute]): [string, Value] => [
    name,
    value.get(name) ?? attribute.default ?? null,
  ]);
  return convertEach(entries, (name) => attributes.get(name)?.type as Type, typeDepth);
}

function convertUnknown(value: Unknown, type: Type, typeDepth: number): Value | Mismatch {
  const example = typeDepth < MAX_TYPE_DEPTH ? exampleOf(value, type) : null;
  const result = convert(example, type, typeDepth + 1);
  if (!(result instanceof Mismatch)) return new Unknown(type, value.traits);
  const mismatch =
    result.path.length > 0 || value.type.kind === 'object'
      ? result
      : new Mismatch(describeType(type), describeValue(value));
  mismatch.firm = isFirm(value);
  return mismatch;
}

/** A value of the unknown's type that converts if any does. Null converts to everything. */
function exampleOf({ type, traits }: Unknown, target: Type): Value {
  const part = (type: Type): Unknown => new Unknown(type, { firm: traits.firm });
  switch (type.kind) {
    case 'list':
    case 'set':
      return target.kind === 'tuple' ? null : [part(type.item)];
    case 'map':
      return target.kind === 'object' ? null : new Map([['…', part(type.item)]]);
    case 'tuple':
      return type.items.map(part);
    case 'object':
      return type.open
        ? null
        : new Map([...type.attributes()].map(([name, attribute]) => [name, part(attribute.type)]));
    default:
      return { any: null, string: '1', number: 1, bool: true }[type.kind];
  }
}
