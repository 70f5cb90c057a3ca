// What RFS refuses in a template's content. Where its Chinese and English editions differ, a rule only warns.

import type { Reporter } from '../../reporter.ts';
import { variablesOf } from '../blocks/variables.ts';
import { functionName } from '../evaluate/call.ts';
import { evaluate } from '../evaluate/evaluate.ts';
import { visitExpressions } from '../evaluate/reference.ts';
import { newBudget, scopeAt } from '../evaluate/scope.ts';
import { dependencyGraph } from '../module/dependencies.ts';
import { isLocalSource } from '../module/file-paths.ts';
import { type Declaration, type Module, repetitionOf } from '../module/module.ts';
import { moduleSource, type Workspace } from '../module/workspace.ts';
import { attributeOf, type Body, headerOf } from '../syntax/tree.ts';
import { entriesOf, type Value } from '../values/value.ts';
import { FORBIDDEN_FAMILIES, FORBIDDEN_FUNCTIONS, FORBIDDEN_RESOURCES } from './forbidden.ts';
import { checkModuleLimits } from './module-limits.ts';

const MAX_INSTANCES = 1024;

/** By the block that holds them. */
const FORBIDDEN_BLOCKS = new Map([
  ['resource', ['provisioner']],
  ['removed', ['provisioner']],
  ['terraform', ['backend', 'cloud']],
]);

export function checkRfsRules(workspace: Workspace): void {
  for (const module of workspace.modules) {
    for (const { reporter, body } of module.files) {
      checkFunctions(body, reporter);
      for (const { type, body: inner } of body.blocks) {
        for (const block of inner.blocks.filter((block) =>
          FORBIDDEN_BLOCKS.get(type.text)?.includes(block.type.text),
        )) {
          reporter.error('rfs-feature', headerOf(block), `RFS does not allow a ${block.type.text} block.`);
        }
      }
    }
    for (const declaration of module.declarations.values()) {
      checkResourceType(declaration);
      checkSource(declaration, module);
    }
    checkInstanceCounts(module);
  }
  checkModuleLimits(workspace);
}

function checkFunctions(body: Body, reporter: Reporter): void {
  for (const block of body.blocks) checkFunctions(block.body, reporter);
  for (const { value } of body.attributes) {
    visitExpressions(value, (call) => {
      if (call.kind !== 'call') return;
      const name = functionName(call);
      if (FORBIDDEN_FUNCTIONS.has(name))
        reporter.error('rfs-function', call.name, `RFS does not allow the function ${name}.`, {
          found: name,
        });
      if (name === 'nonsensitive') {
        reporter.warning(
          'rfs-function',
          call.name,
          'nonsensitive can print a secret in the logs of RFS. Hash the value first.',
        );
      }
    });
  }
}

function checkResourceType({ resource, reporter }: Declaration): void {
  if (resource?.kind !== 'element') return;
  const { type } = resource;
  const family = FORBIDDEN_FAMILIES.find((prefix) => type.text.startsWith(prefix));
  if (FORBIDDEN_RESOURCES.has(type.text)) {
    reporter.error('rfs-resource', type, `RFS does not allow the resource ${type.text}.`, {
      found: type.text,
    });
  } else if (family) {
    const message = `The Chinese edition of RFS's documentation forbids ${family}* resources. The English one does not.`;
    reporter.warning('rfs-resource', type, message, { found: type.text });
  }
}

function checkSource(declaration: Declaration, module: Module): void {
  const source = moduleSource(declaration);
  const attribute = attributeOf(declaration.block.body, 'source');
  if (!attribute || source === undefined || isLocalSource(source) || source.startsWith('rf://')) return;
  const message =
    'RFS takes only a local module, starting with ./ or ../, or a private one, starting with rf://.';
  (module.overridden.get(attribute) ?? declaration.reporter).error('rfs-module', attribute.value, message);
}

/** Variables count at their defaults, which a deployment may replace. */
function checkInstanceCounts(module: Module): void {
  const values = new Map<string, Value>();
  const budget = newBudget();
  for (const { declaration, default: fallback } of variablesOf(module).values()) {
    if (fallback !== undefined) values.set(declaration.address, fallback);
  }
  for (const declaration of dependencyGraph(module).order) {
    const isLocal = declaration.block.type.text === 'locals';
    const attribute = isLocal ? declaration.block.body.attributes[0] : repetitionOf(declaration);
    if (!attribute) continue;
    const scope = scopeAt(
      { module, reporter: declaration.reporter, values, budget, attempt: { failed: false } },
      attribute,
    );
    const value = evaluate(attribute.value, scope);
    const count = attribute.name.text === 'count' ? Number(value) : (entriesOf(value)?.length ?? 0);
    if (isLocal) values.set(declaration.address, value);
    else if (count > MAX_INSTANCES) {
      const message = `This makes ${count} instances. The Chinese edition of RFS's documentation allows ${MAX_INSTANCES}.`;
      scope.reporter.warning('rfs-count', attribute.value, message, {
        found: String(count),
        expected: `at most ${MAX_INSTANCES}`,
      });
    }
  }
}
