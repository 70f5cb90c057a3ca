// One walk serves the check and the plan. A check leaves variables unknown and visits each block once; a plan
// gives them values, repeats blocks, and enters the modules that are called.
import { instancesOf } from './blocks/instances.ts';
import { checkLanguageBody } from './blocks/language-body.ts';
import { checkCallHeader, checkCallInputs, outputsType } from './blocks/module-call.ts';
import { checkRefactoring } from './blocks/refactoring.ts';
import { checkResourceHeader, checkResourceInstance } from './blocks/resource.ts';
import { checkValidations, variablesOf, visibleValue } from './blocks/variables.ts';
import { evaluateArgument } from './evaluate/argument.ts';
import { type Budget, mutedInPlan, type Scope, scopeAt } from './evaluate/scope.ts';
import { dependencyGraph } from './module/dependencies.ts';
import { FILE, type Layout, own } from './module/layouts.ts';
import type { Declaration, Module } from './module/module.ts';
import { instanceType } from './module/providers.ts';
import type { Workspace } from './module/workspace.ts';
import { type Attribute, attributeOf, isSetTo } from './syntax/tree.ts';
import { masked } from './values/masking.ts';
import { ANYTHING, Unknown, type Value } from './values/value.ts';

/** What a plan does with each instance that it meets. */
export interface Planner {
  resource(declaration: Declaration, suffix: string, values: Map<string, Value>): void;
  /** Gives the outputs of the module that is called, if they can be known. */
  call(declaration: Declaration, suffix: string, inputs: Map<string, Value>): Map<string, Value> | undefined;
}

export interface Run {
  workspace: Workspace;
  budget: Budget;
  /** The variables' values by name. Without them, each is an unknown value of its type. */
  inputs?: ReadonlyMap<string, Value>;
  planner?: Planner;
  /** The module is called an unknown number of times, which may be none. */
  uncertain?: boolean;
}

/** Gives the value of each declaration, by address. */
export function runModule(module: Module, run: Run): Map<string, Value> {
  const values = new Map<string, Value>();
  const scopeOf = ({ reporter }: Declaration): Scope => {
    const scope: Scope = {
      module,
      reporter,
      values,
      budget: run.budget,
      planning: run.planner && 'reporting',
    };
    return run.uncertain ? mutedInPlan(scope) : scope;
  };
  const variables = [...variablesOf(module)].map(([name, variable]) => {
    const given = run.inputs?.has(name) ? run.inputs.get(name) : run.inputs && variable.default;
    const value = given === undefined ? new Unknown(variable.type, { firm: true }) : given;
    values.set(variable.declaration.address, run.inputs ? visibleValue(variable, value) : value);
    return { variable, value };
  });

  for (const declaration of dependencyGraph(module).order) {
    if (values.has(declaration.address)) continue;
    const value = declaration.reporter.guard(declaration.name, () =>
      runDeclaration(declaration, scopeOf(declaration), run),
    );
    values.set(declaration.address, value === undefined ? ANYTHING : value);
  }
  for (const { variable, value } of variables) {
    const { declaration } = variable;
    declaration.reporter.guard(declaration.name, () => {
      if (run.inputs) checkValidations(variable, value, scopeOf(declaration));
      else checkLanguageBody(declaration.block, FILE.blocks.variable, scopeOf(declaration));
    });
  }
  return values;
}

function runDeclaration(declaration: Declaration, scope: Scope, run: Run): Value {
  const { block } = declaration;
  const keyword = block.type.text;
  const layout = own<Layout>(FILE.blocks, keyword) as Layout;
  const evaluateAt = (attribute: Attribute | undefined): Value =>
    attribute ? evaluateArgument(attribute.value, scopeAt(scope, attribute)) : ANYTHING;

  if (declaration.resource || keyword === 'provider') return runResource(declaration, layout, scope, run);
  if (keyword === 'module') return runCall(declaration, scope, run);
  if (keyword === 'locals') {
    const value = evaluateAt(block.body.attributes[0]);
    return run.planner ? masked(declaration.name.text, value) : value;
  }
  if (keyword === 'action') return ANYTHING;
  for (const instance of instancesOf(declaration, scope, false).all)
    checkLanguageBody(block, layout, instance.scope);
  if (keyword !== 'output') {
    checkRefactoring(block, scope);
    return ANYTHING;
  }
  return masked(
    declaration.name.text,
    evaluateAt(attributeOf(block.body, 'value')),
    isSetTo(block.body, 'sensitive', true),
  );
}

function runResource(declaration: Declaration, layout: Layout, scope: Scope, { planner }: Run): Value {
  const { resource } = declaration;
  if (resource && !planner) checkResourceHeader(declaration, resource.kind, resource.type, scope);
  const type = instanceType(scope.module, declaration);
  const instances = instancesOf(declaration, scope, planner !== undefined);
  const values = instances.all.map(({ suffix, scope }) => {
    const set = checkResourceInstance(declaration, layout, scope);
    if (!planner || !resource) return new Unknown(type);
    planner.resource(declaration, suffix, set);
    // The provider fills in the rest of a block or an object, so only plain arguments are known.
    const isPlain = ([name, value]: [string, Value]): boolean =>
      attributeOf(declaration.block.body, name) !== undefined &&
      !(Array.isArray(value) && value.some((item) => item instanceof Map));
    return new Unknown(type, { known: new Map([...set].filter(isPlain)) });
  });
  return instances.combine(values, type);
}

function runCall(call: Declaration, scope: Scope, { workspace, planner }: Run): Value {
  const callee = workspace.callees.get(call);
  if (!planner) checkCallHeader(call, callee, scope);
  const type = outputsType(call, callee ?? undefined);
  const instances = instancesOf(call, scope, planner !== undefined);
  const values = instances.all.map(({ suffix, scope }) => {
    const inputs = checkCallInputs(call, callee ?? undefined, scope);
    return planner?.call(call, suffix, inputs) ?? new Unknown(type, { firm: true });
  });
  return instances.combine(values, type);
}
