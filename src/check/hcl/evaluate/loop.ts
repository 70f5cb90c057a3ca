import type { Span } from '../../reporter.ts';
import { quote } from '../../wording.ts';
import type { ExpressionOf } from '../syntax/tree.ts';
import { ANY, STRING } from '../values/type.ts';
import {
  ANYTHING,
  describeValue,
  entriesOf,
  familyOf,
  isFirm,
  Unknown,
  unknownFrom,
  type Value,
} from '../values/value.ts';
import { evaluate } from './evaluate.ts';
import { evaluateCondition } from './operators.ts';
import { bind, fault, requireType, type Scope, spend } from './scope.ts';

/** The keys and items to repeat something for. Undefined when they are unknown. */
export function itemsToRepeat(collection: Value, span: Span, scope: Scope): [Value, Value][] | undefined {
  if (collection === null || familyOf(collection) === 'scalar') {
    const message = `A collection is needed here, but this is ${describeValue(collection)}.`;
    fault(scope, 'value-type', span, message, collection !== null && isFirm(collection));
  }
  const entries = entriesOf(collection);
  return entries && spend(scope, entries.length * 10, span) ? entries : undefined;
}

/** One key and item that stand for all those of an unknown collection. */
export function typicalItem(collection: Value): [Value, Value] {
  if (!(collection instanceof Unknown)) return [ANYTHING, ANYTHING];
  const traits = { sensitive: collection.traits.sensitive };
  return [
    new Unknown(ANY, traits),
    new Unknown('item' in collection.type ? collection.type.item : ANY, traits),
  ];
}

export function evaluateLoop(loop: ExpressionOf<'for'>, scope: Scope): Value {
  const collection = evaluate(loop.collection, scope);
  const known = itemsToRepeat(collection, loop.collection, scope);
  const affordable =
    known && spend(scope, (known.length * (loop.to - loop.from)) / 4, loop) ? known : undefined;
  const rounds: [key: Value, value: Value][] = [];
  let certain = affordable !== undefined;

  for (const entry of affordable ?? [typicalItem(collection)]) {
    let inner = loop.names.reduce(
      (outer, { text }, index) => bind(outer, text, entry[index + 2 - loop.names.length] as Value),
      affordable ? scope : { ...scope, unsure: true },
    );
    const kept = loop.condition ? evaluateCondition(loop.condition, inner) : true;
    if (kept === false) continue;
    if (kept !== true) inner = { ...inner, unsure: true };
    const key = loop.key ? requireType(inner, evaluate(loop.key, inner), STRING, loop.key, 'A key') : '';
    certain &&= kept === true && typeof key === 'string';
    rounds.push([key, evaluate(loop.value, inner)]);
  }
  if (!certain) return unknownFrom([collection, rounds]);
  return loop.key
    ? collectObject(rounds as [string, Value][], loop, scope)
    : rounds.map(([, value]) => value);
}

function collectObject(rounds: [string, Value][], loop: ExpressionOf<'for'>, scope: Scope): Value {
  const groups = new Map<string, Value[]>();
  for (const [key, value] of rounds) {
    const group = groups.get(key);
    if (group && !loop.grouped) {
      const message = `Two items give the key ${quote(key)}. To group them, put ... after the value.`;
      return fault(scope, 'duplicate', loop.key ?? loop, message);
    }
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return new Map([...groups].map(([key, group]) => [key, loop.grouped ? group : (group[0] as Value)]));
}
