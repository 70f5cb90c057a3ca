import { parseType } from '../../../catalog/field-type.ts';
import type { Field } from '../../../catalog/model/field.ts';
import type { TextEdit } from '../../finding.ts';
import type { Reporter } from '../../reporter.ts';
import type { MapValue, Pair } from '../value.ts';

/** A value of the right type for the author to change, written as JSON, which is YAML too. */
export function placeholder(field: Field): string {
  const { collections, item } = parseType(field.type);
  const limits = { ...field.advisory, ...field.constraints };
  if (collections.length > 0) return collections[0] === 'map' ? '{}' : '[]';
  const byType = {
    object: {},
    boolean: false,
    integer: limits.min ?? 0,
    number: limits.min ?? 0,
    string: '',
    any: '',
  };
  return JSON.stringify(limits.values?.[0] ?? byType[item]);
}

/** Adds `keys[0]: keys[1]: … value` to a map, in the map's own style. */
export function insertInto(
  reporter: Reporter,
  map: MapValue,
  keys: string[],
  value: string,
): TextEdit | undefined {
  const { text } = reporter.file;
  if (map.fromInput) return undefined;
  if (text[map.from] === '{') {
    const pair =
      keys.map((key) => `${JSON.stringify(key)}: `).join('{') + value + '}'.repeat(keys.length - 1);
    const isEmpty = /^\{\s*\}$/.test(text.slice(map.from, map.to));
    return { from: map.from + 1, to: map.from + 1, insert: isEmpty ? pair : `${pair}, ` };
  }
  const indent = reporter.position(map.from).column - 1;
  let end = map.to;
  while (/\s/.test(text[end - 1] ?? '')) end--;
  return linesAfter(reporter, end, indent, keys, value);
}

/** Adds a pair under a key that has no value, such as a bare `properties:`. */
export function insertUnder(
  reporter: Reporter,
  { key, value }: Pair,
  name: string,
  text: string,
): TextEdit | undefined {
  if (value.to > value.from) return undefined;
  return linesAfter(reporter, key.to, reporter.position(key.from).column + 1, [name], text);
}

function linesAfter(
  { file }: Reporter,
  offset: number,
  indent: number,
  keys: string[],
  value: string,
): TextEdit {
  const lineEnd = file.text.indexOf('\n', offset);
  const lineBreak =
    file.text[(lineEnd < 0 ? file.text.lastIndexOf('\n') : lineEnd) - 1] === '\r' ? '\r\n' : '\n';
  const from = lineEnd < 0 ? file.text.length : lineEnd + 1 - lineBreak.length;
  const lines = keys.map((key, depth) => `${lineBreak}${' '.repeat(indent + 2 * depth)}${key}:`);
  return { from, to: from, insert: `${lines.join('')} ${value}` };
}
