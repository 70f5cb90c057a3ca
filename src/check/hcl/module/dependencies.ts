import { orderByDependencies, reportCycle } from '../../ordering.ts';
import { referenceOf, rootName, visitExpressions } from '../evaluate/reference.ts';
import type { Body } from '../syntax/tree.ts';
import type { Declaration, Module } from './module.ts';
import { localProviderName } from './providers.ts';

/** These hold names that are no references, or that may name the block itself. */
const NOT_DEPENDENCIES = new Set(['provider', 'providers', 'ignore_changes', 'action_trigger']);
const MAY_NAME_ITSELF = new Set(['provisioner', 'connection']);

export interface DependencyGraph {
  /** Each declaration comes after those it refers to. */
  order: Declaration[];
  /** The addresses that each refers to. */
  needs: Map<string, Set<string>>;
}

function needsOf(module: Module, declaration: Declaration): Set<string> {
  const needs = new Set<string>();
  const isLocal = declaration.block.type.text === 'locals';
  const collect = (body: Body, mayNameItself: boolean): void => {
    for (const { name, value } of body.attributes) {
      if (value.kind === 'literal' || (!isLocal && NOT_DEPENDENCIES.has(name.text))) continue;
      visitExpressions(value, (part, loopNames) => {
        const address = referenceOf(part)?.address;
        if (
          address === undefined ||
          loopNames.includes(rootName(part) as string) ||
          address.startsWith('output.')
        )
          return;
        if (module.declarations.has(address) && !(mayNameItself && address === declaration.address))
          needs.add(address);
      });
    }
    for (const { type, body: inner } of body.blocks) {
      if (!NOT_DEPENDENCIES.has(type.text)) collect(inner, mayNameItself || MAY_NAME_ITSELF.has(type.text));
    }
  };
  // A variable's value needs nothing. Its validations run once everything else has.
  if (declaration.block.type.text !== 'variable') collect(declaration.block.body, false);
  const provider = declaration.resource && `provider.${localProviderName(declaration)}`;
  if (provider && !declaration.block.body.attributes.some(({ name }) => name.text === 'provider'))
    needs.add(provider);
  return needs;
}

/** Orders a module's declarations, and reports any cycle among them. */
export function dependencyGraph(module: Module): DependencyGraph {
  if (module.graph) return module.graph;
  const needs = new Map(
    [...module.declarations].map(([address, declaration]) => [address, needsOf(module, declaration)]),
  );
  const { order, cycles } = orderByDependencies(needs);
  const declarationAt = (address: string): Declaration => module.declarations.get(address) as Declaration;
  if (cycles.length > 0) {
    // Two module calls may feed each other, as Terraform follows each of their inputs and outputs apart.
    const withoutCalls = new Map([...needs].filter(([address]) => !address.startsWith('module.')));
    for (const cycle of orderByDependencies(withoutCalls).cycles) {
      const { reporter, name } = declarationAt(cycle[0] as string);
      reportCycle(reporter, cycle, name);
    }
  }
  module.graph = { order: order.map(declarationAt), needs };
  return module.graph;
}
