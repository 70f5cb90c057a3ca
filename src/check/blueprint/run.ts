// A check and a plan are one pass over the blueprint. A plan also has values for the inputs.
import type { CatalogView } from '../../catalog/view.ts';
import type { Place } from '../fields/place.ts';
import type { CheckResult } from '../finding.ts';
import type { InputValues, Plan, PlanInput } from '../plan.ts';
import type { Span } from '../reporter.ts';
import { possibleSecrets } from '../secret-names.ts';
import { reportAmbiguousScalar } from './read/ambiguous-scalars.ts';
import { type BlueprintSource, FILE_START } from './read/read-blueprint.ts';
import type { Scope } from './scope.ts';
import { Secrets } from './secrets.ts';
import { bindInputs } from './sections/bind-inputs.ts';
import { evaluateConditions } from './sections/conditions.ts';
import { planElements, planPolicy } from './sections/elements.ts';
import { checkDefault, type Input, readInput } from './sections/inputs.ts';
import { checkMapping } from './sections/mappings.ts';
import { type Outline, readOutline } from './sections/outline.ts';
import { resolveOutput } from './sections/outputs.ts';
import { resolveTypes } from './sections/types.ts';
import { childrenOf } from './value.ts';

type Outcome = Omit<Plan & CheckResult, 'findings' | 'secrets'> & { secrets: Span[] };

function findSecrets(
  outline: Outline,
  types: Record<'node_templates' | 'policies', Map<string, Place>>,
): Secrets {
  const secrets = new Secrets(outline);
  for (const section of ['node_templates', 'policies'] as const) {
    for (const { name, value } of outline[section].values()) {
      for (const part of childrenOf(value)) secrets.findInProperties(part, types[section].get(name));
    }
  }
  secrets.findInMappings();
  secrets.findInInputs();
  return secrets;
}

function formOf({ inputs, pseudoParameters }: Scope): PlanInput[] {
  const description = 'AOS sets it at deployment.';
  return [
    ...[...inputs.values()].map((input) => input.form),
    ...[...pseudoParameters].map((name) => ({
      name,
      type: 'string',
      description,
      required: false,
      sensitive: false,
    })),
  ];
}

function runSections(
  source: BlueprintSource,
  outline: Outline,
  catalogs: readonly CatalogView[],
  given?: InputValues,
): Outcome {
  const { reporter, budget } = source;
  const types = {
    node_templates: resolveTypes(reporter, catalogs, outline, 'node_templates'),
    policies: resolveTypes(reporter, catalogs, outline, 'policies'),
  };
  const secrets = findSecrets(outline, types);
  for (const scalar of source.ambiguous) reportAmbiguousScalar(reporter, scalar);
  for (const mapping of outline.mappings.values()) checkMapping(reporter, mapping);
  const inputs = new Map<string, Input>();
  for (const [name, pair] of outline.inputs)
    inputs.set(name, readInput(reporter, pair, secrets.inputs.has(name)));
  for (const [name, input] of inputs) checkDefault(reporter, input, given?.has(name) === false);

  const scope: Scope = {
    reporter,
    budget,
    outline,
    inputs,
    types: types.node_templates,
    bindings: given && {
      inputs: bindInputs(reporter, inputs, given),
      conditions: new Map(),
      skipped: new Set(),
    },
    section: 'node_templates',
    uses: [],
    pseudoParameters: new Set(),
  };
  evaluateConditions(scope);
  const elements = planElements(scope);
  const policies = [...outline.policies].flatMap(
    ([name, pair]) => planPolicy(scope, pair, types.policies.get(name)) ?? [],
  );
  const outputs = Object.fromEntries(
    [...outline.outputs].map(([name, pair]) => [name, resolveOutput(scope, pair)]),
  );

  const declared = outline.node_templates.size + outline.policies.size;
  const unchecked = catalogs.length === 0 ? declared : 0;
  if (unchecked > 0) {
    const message =
      'No AOS catalog is loaded, so types and properties are not checked. Add --catalog builtin.';
    reporter.warning('no-catalog', outline.node_templates.values().next().value?.key ?? FILE_START, message);
  }
  return {
    inputs: formOf(scope),
    steps: [...elements, ...policies],
    outputs,
    skipped: [...(scope.bindings?.skipped ?? [])],
    secrets: secrets.spans,
    checked: declared - unchecked,
    unchecked,
  };
}

export function runBlueprint(
  source: BlueprintSource,
  catalogs: readonly CatalogView[],
  given?: InputValues,
): Plan & CheckResult {
  const { reporter, kind, tree } = source;
  const aosCatalogs = catalogs.filter(({ info }) => info.dialect === 'aos');
  const outcome = reporter.guard(FILE_START, () => {
    const outline = kind === 'blueprint' && tree?.kind === 'map' ? readOutline(reporter, tree) : undefined;
    return outline && runSections(source, outline, aosCatalogs, given);
  }) ?? {
    inputs: [],
    steps: [],
    outputs: {},
    secrets: possibleSecrets(reporter.file.text, (name) => name === 'default'),
    checked: 0,
    unchecked: 1,
  };
  return {
    ...outcome,
    findings: reporter.findings(),
    secrets: outcome.secrets.map(({ from, to }) => ({ file: reporter.file.path, from, to })),
  };
}
