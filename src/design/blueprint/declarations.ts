import { withoutAosPrefix } from '../../catalog/lookup.ts';
import type { CatalogView } from '../../catalog/view.ts';
import { childOf, textOf, type Value } from '../../check/blueprint/value.ts';
import { placeOfType } from '../../check/fields/place.ts';
import type { DeclaredInput, DesignNode } from '../sheet.ts';
import { trimEnd } from '../text/lines.ts';
import { contentOf, declarationsIn, pairsOf, visitCalls } from './read.ts';

export function nodesIn(
  text: string,
  root: Value | undefined,
  catalogs: readonly CatalogView[],
): Map<string, DesignNode> {
  const nodes = declarationsIn(root).map(({ id, section, name, key, value }): DesignNode => {
    const type = textOf(childOf(value, 'type')) ?? '';
    return {
      id,
      name,
      type: withoutAosPrefix(type),
      role: section === 'policies' ? 'policy' : 'element',
      place: placeOfType(catalogs, 'element', type),
      span: { from: key.from, to: trimEnd(text, { from: key.from, to: Math.max(key.to, value.to) }) },
      nameSpan: key,
      properties: contentOf(text, childOf(value, 'properties')),
    };
  });
  return new Map(nodes.map((node) => [node.id, node]));
}

export function inputsIn(root: Value | undefined): Map<string, DeclaredInput> {
  const used = new Set<string | undefined>();
  visitCalls(root, (call, name) => call === 'get_input' && used.add(textOf(name)));
  const inputs = pairsOf(childOf(root, 'inputs')).map(({ name, value }) => ({
    name,
    description: textOf(childOf(value, 'description')),
    hasDefault: Boolean(childOf(value, 'default')),
    isUsed: used.has(name),
  }));
  return new Map(inputs.map((input) => [input.name, input]));
}
