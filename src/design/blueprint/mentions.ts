import { childOf, type Value } from '../../check/blueprint/value.ts';
import type { Path } from '../content.ts';
import type { Mention } from '../sheet.ts';
import { declarationsIn, pairsOf, visitCalls } from './read.ts';

/** A value that should be an element's name, and what it is there for. */
type Sighting = [name: Value | undefined, role: Mention['role'], path: Path];

function itemsOf(value: Value | undefined): Value[] {
  return value?.kind === 'list' ? value.items : [];
}

function readIn(value: Value | undefined): [name: Value, path: Path][] {
  const found: [Value, Path][] = [];
  visitCalls(value, (call, name, path) => {
    if (call === 'get_reference' || call === 'get_attribute') found.push([name, path]);
  });
  return found;
}

function sightingsIn(body: Value, at: Path): Sighting[] {
  const targets = childOf(body, 'targets');
  const required = itemsOf(childOf(body, 'requirements')).flatMap((item, index) =>
    pairsOf(item).map(({ name, value }, _, { length }): Sighting => {
      const path = [...at, 'requirements', index, ...(length > 1 ? [name] : [])];
      return [childOf(value, 'node') ?? value, 'dependency', path];
    }),
  );
  return [
    ...readIn(childOf(body, 'properties')).map(
      ([name, path]): Sighting => [name, path.length > 0 ? 'property' : 'fixed', path],
    ),
    ...required,
    [targets, 'target', [...at, 'targets']],
    ...itemsOf(targets).map((target, index): Sighting => [target, 'target', [...at, 'targets', index]]),
  ];
}

function mentionOf([name, role, path]: Sighting, owner?: string): Mention[] {
  return name?.kind === 'scalar'
    ? [{ target: name.text, span: { from: name.from, to: name.to }, owner, role, path }]
    : [];
}

export function mentionsIn(root: Value | undefined): Mention[] {
  return [
    ...declarationsIn(root).flatMap(({ section, id, name, value }) =>
      sightingsIn(value, [section, name]).flatMap((each) => mentionOf(each, id)),
    ),
    ...readIn(childOf(root, 'outputs')).flatMap(([name, path]) =>
      mentionOf([name, 'output', ['outputs', ...path.slice(0, 1)]]),
    ),
  ];
}
