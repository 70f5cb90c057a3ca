import type { Place } from '../../fields/place.ts';
import { orderByDependencies, reportCycle } from '../../ordering.ts';
import type { PlanStep } from '../../plan.ts';
import { quote } from '../../wording.ts';
import { namedCondition } from '../functions/conditions.ts';
import { resolveProperties } from '../properties/properties.ts';
import { isDeclared, type Scope, type Use } from '../scope.ts';
import { isAbsent, optionalScalar, readBody } from '../shape.ts';
import { childOf, type Pair, textOf } from '../value.ts';
import { readRequirements } from './requirements.ts';

export const ELEMENT_KEYS = {
  required: ['type'],
  optional: ['properties', 'requirements', 'condition', 'metadata'],
};
export const POLICY_KEYS = { required: ['type', 'targets'], optional: ['properties', 'metadata'] };

function stepOf(scope: Scope, declaration: Pair, place: Place | undefined): PlanStep {
  const properties = resolveProperties(scope, declaration, place);
  const used = scope.uses.filter(({ by, name }) => by !== 'condition' && !scope.bindings?.skipped.has(name));
  return {
    name: declaration.name,
    type: textOf(childOf(declaration.value, 'type')) ?? '',
    properties,
    dependsOn: [...new Set(used.map((use) => use.name))],
  };
}

/** Marks the element as skipped if its condition is false. Gives the name of one that could not be decided. */
function applyCondition(scope: Scope, { name, value }: Pair): string | undefined {
  const condition = optionalScalar(
    scope.reporter,
    childOf(value, 'condition'),
    '"condition"',
    'the name of a condition',
  );
  const truth = condition ? namedCondition(scope, condition) : true;
  if (truth === false) scope.bindings?.skipped.add(name);
  return truth === undefined ? condition?.text : undefined;
}

function checkReferencesAreRequired({ reporter, uses }: Scope): void {
  const required = new Set(uses.filter(({ by }) => by === 'requirement').map(({ name }) => name));
  for (const { name, span, by } of uses) {
    if (by !== 'get_reference' || required.has(name)) continue;
    const message = `Add a requirement on ${quote(name)}: AOS does not say that a reference alone orders creation.`;
    reporter.warning('missing-requirement', span, message, { expected: name });
  }
}

function inCreationOrder({ reporter }: Scope, uses: ReadonlyMap<string, Use[]>): string[] {
  const dependencies = new Map([...uses].map(([name, used]) => [name, used.map((use) => use.name)]));
  const { order, cycles } = orderByDependencies(dependencies);
  for (const cycle of cycles) {
    const link = uses.get(cycle[0] as string)?.find(({ name }) => name === (cycle[1] ?? cycle[0]));
    if (link) reportCycle(reporter, cycle, link.span);
  }
  return order;
}

/** Checks every element, and gives those that are created, in order. */
export function planElements(outer: Scope): PlanStep[] {
  const { reporter, outline, bindings, types } = outer;
  const declarations = [...outline.node_templates.values()];
  const undecided = declarations.map((declaration) => applyCondition({ ...outer, uses: [] }, declaration));
  const steps = new Map<string, PlanStep>();
  const uses = new Map<string, Use[]>();
  for (const [index, declaration] of declarations.entries()) {
    const { name, key } = declaration;
    const isSkipped = bindings?.skipped.has(name);
    const scope: Scope = {
      ...outer,
      section: 'node_templates',
      uses: [],
      bindings: isSkipped ? undefined : bindings,
    };
    reporter.guard(key, () => {
      const body = readBody(reporter, declaration, `The element ${quote(name)}`, ELEMENT_KEYS);
      readRequirements(scope, childOf(body, 'requirements'));
      const step = stepOf(scope, declaration, types.get(name));
      checkReferencesAreRequired(scope);
      const condition = undecided[index];
      if (!isSkipped) steps.set(name, condition === undefined ? step : { ...step, condition });
    });
    if (!isSkipped)
      uses.set(
        name,
        scope.uses.filter(({ by }) => by !== 'condition'),
      );
  }
  return inCreationOrder(outer, uses).flatMap((name) => steps.get(name) ?? []);
}

/** A policy acts on elements, so it comes after them. Undefined when none of its targets is created. */
export function planPolicy(outer: Scope, declaration: Pair, place: Place | undefined): PlanStep | undefined {
  const scope: Scope = { ...outer, section: 'policies', uses: [] };
  const body = readBody(scope.reporter, declaration, `The policy ${quote(declaration.name)}`, POLICY_KEYS);
  const targets = childOf(body, 'targets');
  for (const written of targets?.kind === 'list' ? targets.items : isAbsent(targets) ? [] : [targets]) {
    const target = optionalScalar(scope.reporter, written, 'A target', 'the name of an element');
    if (target && isDeclared(scope, 'node_templates', target)) {
      scope.uses.push({ name: target.text, span: target, by: 'requirement' });
    }
  }
  const isSkipped =
    scope.uses.length > 0 && scope.uses.every(({ name }) => scope.bindings?.skipped.has(name));
  const step = stepOf(isSkipped ? { ...scope, bindings: undefined } : scope, declaration, place);
  return isSkipped ? undefined : step;
}
