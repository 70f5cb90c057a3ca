import { parseType } from '../../../catalog/field-type.ts';
import type { Field } from '../../../catalog/model/field.ts';
import type { TextEdit } from '../../finding.ts';
import type { Body } from '../syntax/tree.ts';

const EMPTY_VALUES = {
  string: '""',
  any: '""',
  integer: '0',
  number: '0',
  boolean: 'false',
  object: '{}',
  map: '{}',
  list: '[]',
  set: '[]',
};

/** The edit that adds a field at the end of a block, with an empty value. JSON and one-line blocks get none. */
export function insertionOf(field: Field, body: Body, text: string): TextEdit | undefined {
  const close = body.to - 1;
  const lineStart = text.lastIndexOf('\n', close) + 1;
  const onOneLine = lineStart <= body.from;
  if (body.json || (onOneLine && body.attributes.length > 0)) return undefined;

  const { collections, item } = parseType(field.type);
  const line = field.block ? `${field.name} {}` : `${field.name} = ${EMPTY_VALUES[collections[0] ?? item]}`;
  const indent = /^[ \t]*/.exec(text.slice(lineStart, close))?.[0] ?? '';
  const end = text[lineStart - 2] === '\r' ? '\r\n' : '\n';
  const added = `${indent}${indent.includes('\t') ? '\t' : '  '}${line}${end}`;
  return onOneLine
    ? { from: close, to: close, insert: end + added + indent }
    : { from: lineStart, to: lineStart, insert: added };
}
