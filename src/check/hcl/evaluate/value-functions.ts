import { toBase64 } from '../../base64.ts';
import { convert, exactNumber, Mismatch, withoutBinaryError } from '../values/convert.ts';
import { BOOL, NUMBER, STRING, type Type } from '../values/type.ts';
import { compareText, distinct, fingerprint, isPrimitive, setOf, type Value } from '../values/value.ts';
import { charactersOf, type Implementation, unified } from './collection-functions.ts';
import { fits } from './scope.ts';

const MAX_RANGE = 1024;

const to =
  (type: Type) =>
  (value: Value): Value | undefined => {
    const result = convert(value, type);
    return result instanceof Mismatch ? undefined : result;
  };

/** Terraform changes one letter into one, so ß does not become SS. */
const letterByLetter =
  (change: (letter: string) => string) =>
  (text: string): string =>
    text.replace(/./gsu, (letter) => (change(letter).length === letter.length ? change(letter) : letter));

function range(...numbers: number[]): Value | undefined {
  const [start = 0, end = 0, step = end < start ? -1 : 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  const length = Math.ceil((end - start) / step);
  return length >= 0 && length <= MAX_RANGE
    ? Array.from({ length }, (_, index) => withoutBinaryError(start + index * step))
    : undefined;
}

/** Knows `%s`, `%v` and `%d`, with a width. */
function format(pattern: string, ...values: Value[]): Value | undefined {
  let understood = true;
  const text = pattern.replace(/%(?:%|(0?)(\d{0,2})([sdv]))?/g, (verb, zero, width, letter) => {
    if (verb === '%%') return '%';
    const value = values.shift();
    understood &&=
      letter !== undefined &&
      isPrimitive(value) &&
      (letter !== 'd' || /^(?:0|[1-9]\d*)$/.test(String(value)));
    return String(value).padStart(Number(width ?? 0), zero || ' ');
  });
  return understood && values.length === 0 ? text : undefined;
}

/** The address at `index` among the parts of an IPv4 network that have `bits` more bits of prefix. */
function subnet(network: string, bits: number | undefined, index: number): string | undefined {
  const [, address = '', length] = /^(\d+\.\d+\.\d+\.\d+)\/(\d+)$/.exec(network) ?? [];
  const prefix = bits === undefined ? 32 : Number(length) + bits;
  const parts = 2 ** (prefix - Number(length));
  if (!(prefix <= 32 && Number.isInteger(index) && index >= 0 && index < parts)) return undefined;
  const given = address.split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0);
  const start = given - (given % 2 ** (32 - Number(length))) + index * 2 ** (32 - prefix);
  return (
    [24, 16, 8, 0].map((shift) => (start >>> shift) & 255).join('.') +
    (bits === undefined ? '' : `/${prefix}`)
  );
}

function join(separator: string, ...lists: Value[][]): Value | undefined {
  const items = lists.flat();
  return fits(separator.length * items.length) && !items.includes(null) ? items.join(separator) : undefined;
}

/** These run only when every argument is wholly known and none is null. */
export const VALUE_FUNCTIONS: ReadonlyMap<string, Implementation> = new Map(
  Object.entries<Implementation>({
    abs: Math.abs,
    alltrue: (list: Value[]) => list.every((item) => to(BOOL)(item) === true),
    anytrue: (list: Value[]) => list.some((item) => to(BOOL)(item) === true),
    base64encode: toBase64,
    ceil: Math.ceil,
    chomp: (text: string) => text.replace(/(?<![\r\n])[\r\n]+$/, ''),
    cidrhost: (network: string, index: number) => subnet(network, undefined, index),
    cidrsubnet: subnet,
    compact: (list: Value[]) => list.filter((item) => item !== null && item !== ''),
    contains: (list: Value, wanted: Value) =>
      isPrimitive(wanted) && (Array.isArray(list) || list instanceof Set)
        ? [...list].includes(wanted)
        : undefined,
    distinct: (list: Value[]) => distinct(unified(list)),
    endswith: (text: string, end: string) => text.endsWith(end),
    floor: Math.floor,
    format,
    join,
    jsonencode: (value: Value) =>
      fingerprint(value).replace(
        /[<>&\u2028\u2029]/g,
        (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
      ),
    lower: letterByLetter((letter) => letter.toLowerCase()),
    max: (...numbers: number[]) => exactNumber(Math.max(...numbers)),
    min: (...numbers: number[]) => exactNumber(Math.min(...numbers)),
    range,
    replace: (text: string, old: string, fresh: string) =>
      /^(?:\/.*\/)?$/s.test(old) || !fits(text.length * fresh.length)
        ? undefined
        : text.split(old).join(fresh),
    setunion: (...sets: Set<Value>[]) => setOf(unified(sets.flatMap((set) => [...set]))),
    sort: (list: string[]) => list.toSorted(compareText),
    split: (separator: string, text: string) => (separator ? text.split(separator) : [...text]),
    startswith: (text: string, start: string) => text.startsWith(start),
    strcontains: (text: string, part: string) => text.includes(part),
    substr: (text: string, from: number, length: number) =>
      charactersOf(text)
        ?.slice(from)
        .slice(0, length < 0 ? undefined : length)
        .join(''),
    tobool: to(BOOL),
    tonumber: to(NUMBER),
    tostring: to(STRING),
    trimprefix: (text: string, start: string) => (text.startsWith(start) ? text.slice(start.length) : text),
    trimspace: (text: string) => text.trim(),
    trimsuffix: (text: string, end: string) =>
      text.endsWith(end) ? text.slice(0, text.length - end.length) : text,
    upper: letterByLetter((letter) => letter.toUpperCase()),
  }),
);
