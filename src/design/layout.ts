import { type Edge, type Level, layOut } from './auto-layout.ts';
import { type Box, extentOf, GAP, type Point } from './geometry.ts';
import { ancestorsOf, type Graph } from './graph.ts';

/** Where a node was put, from the corner of the container that it was in. */
export interface Spot extends Point {
  parent?: string;
}

export const NODE_SIZE = { width: 208, height: 52 };
export const PADDING = { top: 64, side: 16 };

function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Keeps the nodes that have a spot, puts the others below them, and moves aside whatever is covered. */
function keepSpots(level: Level, spots: ReadonlyMap<string, Spot>): void {
  const placed: Box[] = [];
  const kept = [...spots].map(([id, { x, y }]) => Object.assign(level.get(id) as Box, { x, y }));
  for (const box of kept.sort((a, b) => a.x + a.y - (b.x + b.y))) {
    for (
      let other = placed.find((each) => overlaps(box, each));
      other;
      other = placed.find((each) => overlaps(box, each))
    ) {
      const [right, below] = [other.x + other.width + GAP, other.y + other.height + GAP];
      Object.assign(box, right - box.x < below - box.y ? { x: right } : { y: below });
    }
    placed.push(box);
  }
  for (const [id, box] of level) {
    if (spots.has(id)) continue;
    const { x, y, height } = extentOf(placed);
    placed.push(Object.assign(box, { x, y: y + height + GAP }));
  }
}

/** Each link as it is seen between two nodes of one container, by that container. */
function edgesByContainer({ links, parents }: Graph): Map<string | undefined, Edge[]> {
  const edges = new Map<string | undefined, Edge[]>();
  for (const link of links) {
    const [from = [], to = []] = [link.from, link.to].map((id) =>
      [id, ...ancestorsOf(parents, id)].reverse(),
    );
    const depth = from.findIndex((id, index) => id !== to[index]);
    const [container, source, target] = [from[depth - 1], from[depth], to[depth]];
    if (source !== undefined && target !== undefined)
      edges.set(container, [...(edges.get(container) ?? []), [source, target]]);
  }
  return edges;
}

/** A box for every node, each container before what it holds. With no spots, the layout is automatic, for a view of that `aspect`. */
export function arrange(graph: Graph, spots: ReadonlyMap<string, Spot>, aspect = 2): Map<string, Box> {
  const edges = edgesByContainer(graph);
  const levels = new Map<string | undefined, Level>();
  for (const { id } of graph.nodes) {
    const parent = graph.parents.get(id);
    levels.set(parent, (levels.get(parent) ?? new Map()).set(id, { x: 0, y: 0, ...NODE_SIZE }));
  }

  const measure = (parent: string | undefined, level: Level): Box => {
    const known = new Map<string, Spot>();
    for (const [id, box] of level) {
      const inside = levels.get(id);
      const { width, height } = inside ? measure(id, inside) : box;
      if (inside)
        Object.assign(box, { width: width + 2 * PADDING.side, height: height + PADDING.top + PADDING.side });
      const spot = spots.get(id);
      if (spot && spot.parent === parent) known.set(id, spot);
    }
    if (known.size > 0) keepSpots(level, known);
    else layOut(level, edges.get(parent) ?? [], aspect);
    return extentOf(level.values());
  };

  const boxes = new Map<string, Box>();
  const settle = (level: Level, origin: Point): void => {
    for (const [id, relative] of level) {
      const box = { ...relative, x: origin.x + relative.x, y: origin.y + relative.y };
      boxes.set(id, box);
      const inside = levels.get(id);
      const corner = inside && extentOf(inside.values());
      if (inside && corner)
        settle(inside, { x: box.x + PADDING.side - corner.x, y: box.y + PADDING.top - corner.y });
    }
  };
  const top = levels.get(undefined);
  if (top) {
    measure(undefined, top);
    settle(top, { x: 0, y: 0 });
  }
  return boxes;
}
