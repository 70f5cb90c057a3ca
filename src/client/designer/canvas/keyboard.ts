import type { Point } from '../../../design/geometry.ts';
import { clone, offerConnections, removeSelection } from '../actions.ts';
import type { Workbench } from '../workbench.ts';
import type { Picture } from './picture.ts';
import { moveNodes } from './pointer.ts';
import { type Viewport, ZOOM_STEP } from './viewport.ts';

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const NUDGE = 16;

/** The nearest node in that direction. One that lies straight ahead is preferred. */
function neighbour(
  { graph }: Workbench,
  picture: Picture,
  from: string,
  { x, y }: Point,
): string | undefined {
  const origin = picture.shapeOf(from)?.position() ?? { x: 0, y: 0 };
  const costs = graph.nodes.flatMap(({ id }) => {
    const offset = picture.shapeOf(id)?.position().difference(origin);
    const ahead = offset ? offset.x * x + offset.y * y : 0;
    return offset && ahead > 0 ? [{ id, cost: ahead + 2 * Math.abs(offset.x * y + offset.y * x) }] : [];
  });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.id;
}

/** `edit` moves the focus into the form. */
export function keyHandler(
  bench: Workbench,
  picture: Picture,
  viewport: Viewport,
  edit: () => void,
): (event: KeyboardEvent) => void {
  let copied: string[] = [];

  const step = (direction: Point, moves: boolean): void => {
    const current = bench.selection.at(-1);
    if (moves) {
      moveNodes(bench, picture, bench.selection, { x: direction.x * NUDGE, y: direction.y * NUDGE });
      picture.keepPositions();
      return;
    }
    const next =
      current === undefined ? bench.graph.nodes[0]?.id : neighbour(bench, picture, current, direction);
    picture.elementOf(next)?.focus({ preventScroll: true });
    if (next !== undefined) bench.select([next]);
  };
  const connect = (): void => {
    const node = bench.node(bench.selection.at(-1));
    if (node) offerConnections(bench, node, picture.elementOf(node.id) as Element);
  };
  const commands: Record<string, () => unknown> = {
    enter: edit,
    ' ': edit,
    f2: edit,
    c: connect,
    delete: () => removeSelection(bench),
    backspace: () => removeSelection(bench),
    escape: () => bench.select([]),
    '+': () => viewport.zoom(ZOOM_STEP),
    '=': () => viewport.zoom(ZOOM_STEP),
    '-': () => viewport.zoom(1 / ZOOM_STEP),
    0: () => viewport.fit(),
    'mod-a': () => bench.select(bench.graph.nodes.map(({ id }) => id)),
    'mod-d': () => clone(bench),
    'mod-c': () => {
      copied = bench.selection;
    },
    'mod-v': () => clone(bench, copied),
  };

  return (event) => {
    const direction = DIRECTIONS[event.key];
    const command = commands[(event.ctrlKey || event.metaKey ? 'mod-' : '') + event.key.toLowerCase()];
    if (event.altKey || !(direction || command)) return;
    event.preventDefault();
    if (direction) step(direction, event.shiftKey);
    else command?.();
  };
}
