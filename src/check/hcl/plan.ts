import type { CatalogView } from '../../catalog/view.ts';
import type { TemplateFile } from '../finding.ts';
import type { InputValues, Plan, PlanStep, PlanValue } from '../plan.ts';
import { hasErrors } from '../reporter.ts';
import { checkWorkspace, type ModuleOptions } from './check.ts';
import { type Budget, newBudget, spend } from './evaluate/scope.ts';
import { dependencyGraph } from './module/dependencies.ts';
import type { Declaration, Module } from './module/module.ts';
import { openWorkspace, resultsOf, type Workspace } from './module/workspace.ts';
import { describeInputs, resolveInputs } from './plan-inputs.ts';
import { checkRfsRules } from './rfs/template-rules.ts';
import { type Planner, runModule } from './run-module.ts';
import { masked } from './values/masking.ts';
import { toPlanValue, type Value } from './values/value.ts';

interface Planning {
  workspace: Workspace;
  budget: Budget;
  steps: PlanStep[];
}

/** Where a module is called from. */
interface Caller {
  /** Such as `module.network[0].` */
  prefix: string;
  modules: readonly Module[];
  /** The steps that the call itself waits for. */
  waitsFor: readonly string[];
}

const MAX_CALL_DEPTH = 32;

/** What the module nearest the top would create. A template with errors has no steps. */
export function planModule(
  files: readonly TemplateFile[],
  catalogs: readonly CatalogView[],
  inputs: InputValues,
  { rfs, readFolder }: ModuleOptions = {},
): Plan {
  const workspace = openWorkspace(files, catalogs, readFolder);
  const [root] = workspace.modules;
  if (!root) return { inputs: [], steps: [], outputs: {}, findings: [] };
  checkWorkspace(workspace);
  if (rfs) checkRfsRules(workspace);
  const values = resolveInputs(root, inputs);
  const planning: Planning = { workspace, budget: newBudget(), steps: [] };
  const sound = !hasErrors(resultsOf(workspace).findings.filter(({ rule }) => rule !== 'missing-input'));
  const outputs = sound
    ? planInstance(root, values, { prefix: '', modules: [], waitsFor: [] }, planning)
    : new Map();
  return {
    inputs: describeInputs(root),
    steps: planning.steps,
    outputs: toRecord(outputs),
    ...resultsOf(workspace),
  };
}

/** Keeps the order of the template. */
function toRecord(values: Map<string, Value>): Record<string, PlanValue> {
  return Object.fromEntries([...values].map(([name, value]) => [name, toPlanValue(value)]));
}

/** Adds the steps of one instance of a module, and gives its outputs. */
function planInstance(
  module: Module,
  inputs: Map<string, Value>,
  caller: Caller,
  planning: Planning,
): Map<string, Value> {
  const { workspace, budget, steps } = planning;
  const made = new Map<string, string[]>();
  const waitsFor = stepFinder(module, made, caller.waitsFor);
  const record = ({ address }: Declaration, from: number): void => {
    const names = made.get(address) ?? [];
    for (const { name } of steps.slice(from)) names.push(name);
    made.set(address, names);
  };
  const addStep = (
    declaration: Declaration,
    suffix: string,
    type: string,
    values: Map<string, Value>,
  ): void => {
    const name = caller.prefix + declaration.address + suffix;
    const dependsOn = waitsFor(declaration);
    const affordable = spend({ budget, reporter: declaration.reporter }, dependsOn.length, declaration.name);
    steps.push({ name, type, properties: toRecord(values), dependsOn: affordable ? dependsOn : [] });
    record(declaration, steps.length - 1);
  };

  const planner: Planner = {
    resource(declaration, suffix, values) {
      // Data sources are read, not created.
      if (declaration.resource?.kind === 'element')
        addStep(declaration, suffix, declaration.resource.type.text, values);
    },
    call(call, suffix, passed) {
      const callee = workspace.callees.get(call);
      const modules = [...caller.modules, module];
      const size = callee?.files.reduce((sum, { body }) => sum + body.to, 1000) ?? 0;
      if (
        !callee ||
        modules.length > MAX_CALL_DEPTH ||
        !spend({ budget, reporter: call.reporter }, size, call.name)
      ) {
        const shown = new Map([...passed].map(([name, value]) => [name, masked(name, value)]));
        addStep(call, suffix, 'module', shown);
        return undefined;
      }
      const first = steps.length;
      const prefix = `${caller.prefix}${call.address}${suffix}.`;
      const outputs = planInstance(callee, passed, { prefix, modules, waitsFor: waitsFor(call) }, planning);
      record(call, first);
      return outputs;
    },
  };
  const uncertain = caller.prefix.includes('[*]');
  const values = runModule(module, { workspace, budget, inputs, planner, uncertain });
  const outputs = [...module.declarations.values()].filter(({ block }) => block.type.text === 'output');
  return new Map(outputs.map(({ name, address }) => [name.text, values.get(address) as Value]));
}

/** Finds the steps that a declaration waits for, looking through local values and data sources. */
function stepFinder(
  module: Module,
  made: Map<string, string[]>,
  inherited: readonly string[],
): (declaration: Declaration) => string[] {
  const { needs } = dependencyGraph(module);
  const found = new Map<Declaration, string[]>();
  return (declaration) => {
    let steps = found.get(declaration);
    if (steps) return steps;
    const reached = new Set(needs.get(declaration.address));
    for (const address of reached) {
      if (!made.has(address)) for (const next of needs.get(address) ?? []) reached.add(next);
    }
    steps = [...inherited, ...[...reached].flatMap((address) => made.get(address) ?? [])];
    found.set(declaration, steps);
    return steps;
  };
}
