import { orderByDependencies, reportCycle } from '../../ordering.ts';
import { quote } from '../../wording.ts';
import { truthOf } from '../functions/conditions.ts';
import { evaluate, mistakenCall, reportUnknownFunction } from '../functions/evaluate.ts';
import type { Scope, Use } from '../scope.ts';
import { reportShape } from '../shape.ts';
import { type Pair, typeOf } from '../value.ts';

/** Gives the names of the conditions that this one uses. */
function checkCondition(outer: Scope, { name, value: written }: Pair): string[] {
  const uses: Use[] = [];
  const value = evaluate(written, { ...outer, bindings: undefined, uses });
  const mistaken = mistakenCall(value);
  if (mistaken) reportUnknownFunction(outer.reporter, mistaken, 'error');
  else if (written.kind !== 'map' || typeOf(value) !== 'boolean') {
    const severity = typeOf(value) === 'boolean' ? 'warning' : 'error';
    reportShape(outer.reporter, value, `The condition ${quote(name)}`, 'a call such as cond_eq', severity);
  }
  return uses.map((use) => use.name);
}

/** Checks every condition and, in a plan, decides each after those that it names. */
export function evaluateConditions(outer: Scope): void {
  const scope: Scope = { ...outer, section: 'conditions', uses: [] };
  const { reporter, outline, bindings } = scope;
  const declared = (name: string | undefined): Pair => outline.conditions.get(name as string) as Pair;
  const uses = new Map([...outline.conditions].map(([name, pair]) => [name, checkCondition(scope, pair)]));
  const { order, cycles } = orderByDependencies(uses);
  for (const cycle of cycles) reportCycle(reporter, cycle, declared(cycle[0]).key);
  if (!bindings) return;
  for (const name of order) {
    const truth = truthOf(evaluate(declared(name).value, scope));
    if (truth !== undefined) bindings.conditions.set(name, truth);
  }
}
