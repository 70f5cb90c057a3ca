import { graphlib, layout } from '@dagrejs/dagre';
import { type Box, extentOf, GAP } from './geometry.ts';

/** The nodes of one container. */
export type Level = Map<string, Box>;
export type Edge = [from: string, to: string];

/** What is needed goes on the left, or on top in a tall view. There is room for a line's label between ranks. */
const WIDE = { rankdir: 'RL', ranksep: 120 };
const TALL = { rankdir: 'BT', ranksep: 64 };

const ROW_TRIALS = 20;
const NARROWING = 0.8;

/** Ranks one group of linked nodes, from the origin. */
function rank(group: Level, edges: readonly Edge[], aspect: number): void {
  if (group.size === 1) return;
  // The library keeps nodes in a plain object, so no user's name is a key there.
  const keys = new Map([...group.keys()].map((id, index) => [id, `n${index}`]));
  const graph = new graphlib.Graph().setGraph({ nodesep: GAP, ...(aspect < 1.1 ? TALL : WIDE) });
  for (const [id, { width, height }] of group) graph.setNode(keys.get(id) as string, { width, height });
  for (const [from, to] of edges)
    if (group.has(from)) graph.setEdge(keys.get(from) as string, keys.get(to) as string, {});
  layout(graph);
  for (const [id, box] of group) {
    const { x, y } = graph.node(keys.get(id) as string);
    Object.assign(box, { x: Math.round(x - box.width / 2), y: Math.round(y - box.height / 2) });
  }
}

function linkedGroups(level: Level, edges: readonly Edge[]): Level[] {
  const groups = new Map([...level].map(([id, box]) => [id, new Map([[id, box]])]));
  for (const ends of edges) {
    const [from, to] = ends.map((id) => groups.get(id)) as [Level, Level];
    for (const [id, box] of from === to ? [] : from) groups.set(id, to.set(id, box));
  }
  return [...new Set(groups.values())].sort((a, b) => b.size - a.size);
}

/** Moves the groups into rows, and gives the extent of them all. */
function fillRows(groups: readonly Box[][], rowWidth: number): Box {
  let [x, y, bottom] = [0, 0, 0];
  for (const boxes of groups) {
    const extent = extentOf(boxes);
    const gap = boxes.length > 1 ? 2 * GAP : GAP;
    if (x > 0 && x + extent.width > rowWidth) [x, y] = [0, bottom];
    for (const box of boxes) Object.assign(box, { x: x + box.x - extent.x, y: y + box.y - extent.y });
    x += extent.width + gap;
    bottom = Math.max(bottom, y + extent.height + gap);
  }
  return extentOf(groups.flat());
}

/** Moves the boxes. Each group of linked nodes is ranked, and the groups go in the rows that best fill a view of that `aspect`. */
export function layOut(level: Level, edges: readonly Edge[], aspect: number): void {
  const linked = linkedGroups(level, edges);
  for (const group of linked) rank(group, edges, aspect);
  const groups = linked.map((group) => [...group.values()]);
  const oneRow = fillRows(groups, Number.POSITIVE_INFINITY).width;
  const trials = Array.from({ length: ROW_TRIALS }, (_, index) => {
    const rowWidth = oneRow * NARROWING ** index;
    const { width, height } = fillRows(groups, rowWidth);
    return { rowWidth, size: Math.max(width / aspect, height) };
  });
  fillRows(groups, trials.sort((a, b) => a.size - b.size)[0]?.rowWidth ?? oneRow);
}
