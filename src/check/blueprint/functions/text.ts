import { toBase64 } from '../../base64.ts';
import { VALUE_COST } from '../budget.ts';
import { isScalarType } from '../scalar-types.ts';
import { scalarAt, typeOf, unknownAt, type Value } from '../value.ts';
import {
  argumentList,
  type BuiltIn,
  type Call,
  holdsSecret,
  reportArgument,
  scalarArgument,
} from './call.ts';

/** A string made from `parts`: unknown if one of them is, and secret if one of them is. */
function textFrom(call: Call, parts: readonly Value[], make: (texts: string[]) => string): Value {
  const secret = holdsSecret(parts);
  if (!parts.every((part) => part.kind === 'scalar')) return unknownAt(call, 'string', secret);
  const text = make(parts.map((part) => part.text));
  return call.scope.budget.afford(text.length, call) ? scalarAt(call, text, secret) : unknownAt(call);
}

export const concat: BuiltIn = (call) => {
  const { reporter, section, uses } = call.scope;
  const earlierUses = uses.length;
  const parts = argumentList(call, 'a list of parts', 0, Number.POSITIVE_INFINITY)?.map((part) =>
    call.evaluate(part),
  );
  const attribute = uses.slice(earlierUses).find(({ by }) => by === 'get_attribute');
  if (attribute && section === 'node_templates') {
    reporter.error(
      'function-place',
      attribute.span,
      'concat can hold get_attribute in outputs, but not in node_templates.',
    );
  }
  for (const part of parts ?? []) {
    const type = typeOf(part);
    if (type === undefined || isScalarType(type)) continue;
    reporter.warning(
      'undocumented-form',
      part,
      'AOS documents only strings, numbers and booleans as parts of concat.',
    );
  }
  return parts && textFrom(call, parts, (texts) => texts.join(''));
};

export const base64Encode: BuiltIn = (call) =>
  textFrom(call, [scalarArgument(call, call.argument, 'a string')], ([text = '']) => toBase64(text));

export const replace: BuiltIn = (call) => {
  const [writtenText, table] = argumentList(call, '[text, {name: value}]', 2) ?? [];
  if (!writtenText || !table) return undefined;
  const template = scalarArgument(call, writtenText, 'a string first');
  if (table.kind !== 'map') return reportArgument(call, table, 'a map of names to values second');
  // The table is not evaluated as a whole, because a placeholder may share a function's name.
  const values = [...table.pairs.values()].map(({ value }) => call.evaluate(value));
  return textFrom(call, [template, ...values], ([text = '', ...texts]) => {
    const byName = new Map([...table.pairs.keys()].map((name, index) => [name, texts[index]]));
    return text.replace(/\$\{([^${}]*)\}/g, (placeholder, name: string) => {
      const value = byName.get(name) ?? placeholder;
      return call.scope.budget.afford(value.length, call) ? value : '';
    });
  });
};

export const split: BuiltIn = (call) => {
  const parts = argumentList(call, '[delimiter, text]', 2)?.map((part) =>
    scalarArgument(call, part, 'two strings'),
  );
  const [delimiter, text] = parts ?? [];
  const secret = holdsSecret(parts ?? []);
  if (delimiter?.kind !== 'scalar' || text?.kind !== 'scalar') return unknownAt(call, 'list', secret);
  if (delimiter.text === '') {
    call.scope.reporter.warning(
      'undocumented-form',
      delimiter,
      'The delimiter of split should have at least one character.',
    );
    return unknownAt(call, 'list', secret);
  }
  const pieces = text.text.split(delimiter.text);
  if (!call.scope.budget.afford(pieces.length * VALUE_COST, call)) return undefined;
  const items = pieces.map((piece) => ({ ...scalarAt(call, piece, secret), fromInput: text.fromInput }));
  return { kind: 'list', from: call.from, to: call.to, items, secret };
};
