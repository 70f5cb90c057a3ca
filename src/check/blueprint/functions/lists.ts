import { convertScalar } from '../scalar-types.ts';
import { describe, scalarAt, typeOf, unknownAt, type Value } from '../value.ts';
import {
  argumentList,
  type BuiltIn,
  type Call,
  holdsSecret,
  reportArgument,
  scalarArgument,
} from './call.ts';

function listArgument(call: Call, written: Value, expected: string): Value {
  const list = call.evaluate(written);
  if (typeOf(list) !== 'list') reportArgument(call, list, expected);
  return list;
}

function readIndex(call: Call, index: Value): number | undefined {
  if (index.kind !== 'scalar') return undefined;
  const position = convertScalar(index, 'integer');
  if (typeof position !== 'number') return reportArgument(call, index, 'an integer index first');
  if (position >= 0) return position;
  call.scope.reporter.warning('undocumented-form', index, 'AOS does not say what a negative index selects.');
  return undefined;
}

export const select: BuiltIn = (call) => {
  const [writtenIndex, writtenList] = argumentList(call, '[index, list]', 2) ?? [];
  if (!writtenIndex || !writtenList) return undefined;
  const index = scalarArgument(call, writtenIndex, 'an integer index first');
  const position = readIndex(call, index);
  const list = listArgument(call, writtenList, 'a list second');
  if (list.kind !== 'list') return unknownAt(call, undefined, list.secret);
  if (list.items.length === 0) return reportArgument(call, list, 'a list with items', 'an empty one');
  if (position === undefined) return unknownAt(call, undefined, holdsSecret(list.items));
  return (
    list.items[position] ??
    reportArgument(call, index, `an index from 0 to ${list.items.length - 1}`, describe(index))
  );
};

export const getListLength: BuiltIn = (call) => {
  const list = listArgument(call, call.argument, 'a list');
  return list.kind === 'list' ? scalarAt(call, list.items.length, list.secret) : unknownAt(call, 'integer');
};
