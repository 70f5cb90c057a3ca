import type { dia } from '@joint/core';
import { ancestorsOf, canContain } from '../../../design/graph.ts';
import { NODE_SIZE, type Point } from '../../../design/layout.ts';
import { type Connection, connectionsBetween } from '../../../design/operations/connections.ts';
import type { DesignNode } from '../../../design/sheet.ts';
import { add, link, type PaletteChoice, waysBetween } from '../actions.ts';
import { words } from '../words.ts';
import type { Workbench } from '../workbench.ts';
import type { Picture } from './picture.ts';

const idOf = (view: dia.CellView): string => view.model.get('node');
const clientPoint = ({ clientX = 0, clientY = 0 }: dia.Event): Point => ({ x: clientX, y: clientY });

function flag(picture: Picture, name: string, ids: Iterable<string | undefined>): void {
  for (const flagged of picture.paper.el.querySelectorAll(`.${name}`)) flagged.classList.remove(name);
  for (const id of ids) picture.elementOf(id)?.classList.add(name);
}

export function enableSelecting(bench: Workbench, picture: Picture, stage: HTMLElement): void {
  const { paper } = picture;
  const choose = (view: dia.CellView, event: dia.Event): void => {
    const id = idOf(view);
    const isSelected = bench.selection.includes(id);
    if (event.shiftKey)
      bench.select(isSelected ? bench.selection.filter((each) => each !== id) : [...bench.selection, id]);
    else if (!isSelected) bench.select([id]);
    view.el.focus({ preventScroll: true });
  };
  paper.on('element:pointerdown', choose);
  paper.on('element:contextmenu', choose);
  paper.on('element:pointerclick', (view, { shiftKey }) => shiftKey || bench.select([idOf(view)]));
  for (const name of ['link:pointerclick', 'link:contextmenu', 'blank:pointerclick'] as const) {
    paper.on(name, (view: dia.CellView | dia.Event) => {
      bench.select([], 'model' in view ? view.model.get('link') : undefined);
      stage.focus({ preventScroll: true });
    });
  }
}

/** The selection moves as one. A node that is let go over a container that may hold it is connected to it. */
export function enableMoving(bench: Workbench, picture: Picture): void {
  const { paper } = picture;
  let moving: { last: Point; hasMoved: boolean; ways: Connection[] } | undefined;

  const waysInto = (id: string, point: Point): Connection[] => {
    const { parents } = bench.graph;
    const node = bench.node(id) as DesignNode;
    const isNewHome = (other: string): boolean =>
      !ancestorsOf(parents, id).includes(other) && canContain(bench.node(other) as DesignNode, node);
    const home = bench.node(picture.nodeAt(point, isNewHome));
    return home && bench.selection.length === 1 ? connectionsBetween(node, home) : [];
  };

  paper.on('element:pointerdown', ({ model }) => {
    moving = { last: model.position(), hasMoved: false, ways: [] };
  });
  paper.on('element:pointermove', (view, _event, x, y) => {
    if (!moving) return;
    const step = view.model.position().difference(moving.last);
    const id = idOf(view);
    const others = bench.selection.filter(
      (each) => each !== id && !ancestorsOf(bench.graph.parents, id).includes(each),
    );
    moveNodes(bench, picture, others, step);
    picture.fitContainers(view.model);
    moving = { last: view.model.position(), hasMoved: true, ways: waysInto(id, { x, y }) };
    flag(picture, 'receiving', [moving.ways[0]?.to]);
  });
  paper.on('element:pointerup', (_view, event) => {
    const { hasMoved, ways = [] } = moving ?? {};
    moving = undefined;
    if (!hasMoved) return;
    flag(picture, 'receiving', []);
    picture.keepPositions();
    if (ways.length > 0) link(bench, ways, clientPoint(event));
    else picture.draw();
  });
}

/** A node whose container is selected too moves with that. */
export function moveNodes(
  { graph, selection }: Workbench,
  picture: Picture,
  ids: readonly string[],
  { x, y }: Point,
): void {
  for (const id of ids) {
    const shape = picture.shapeOf(id);
    if (!shape || ancestorsOf(graph.parents, id).some((outer) => selection.includes(outer))) continue;
    picture.fitContainers(shape.translate(x, y));
  }
}

/** While a line is drawn from a node's handle, the nodes that may take it are lit. */
export function enableLinking(bench: Workbench, picture: Picture): void {
  const { paper } = picture;
  let ways = new Map<string, Connection[]>();
  let start = '';
  paper.options.validateConnection = (_source, _magnet, target) => ways.has(idOf(target));
  paper.on('element:magnet:pointerdown', (view) => {
    start = idOf(view);
    const node = bench.node(start) as DesignNode;
    const all = bench.graph.nodes.map((other) => [other.id, waysBetween(node, other)] as const);
    ways = new Map(all.filter(([, found]) => found.length > 0));
    paper.el.classList.add('linking');
    flag(picture, 'available', [...ways.keys()]);
  });
  paper.on('element:magnet:pointerup', (_view, event, _magnet, x, y) => {
    paper.el.classList.remove('linking');
    flag(picture, 'available', []);
    const end = picture.nodeAt({ x, y });
    if (end === undefined || end === start) return;
    if (ways.has(end)) link(bench, ways.get(end) ?? [], clientPoint(event));
    else bench.log.refuse(words.cannotConnect(bench.nameOf(start), bench.nameOf(end)));
  });
  // The line that stays is the one read back from the text.
  paper.on('link:connect', ({ model }) => model.remove());
}

export function enableDropping(
  bench: Workbench,
  picture: Picture,
  dragged: () => PaletteChoice | undefined,
): void {
  const { paper } = picture;
  paper.el.addEventListener('dragover', (event: DragEvent) => dragged() && event.preventDefault());
  paper.el.addEventListener('drop', (event: DragEvent) => {
    const choice = dragged();
    if (!choice) return;
    event.preventDefault();
    const point = paper.clientToLocalPoint(event.clientX, event.clientY);
    const corner = {
      x: Math.round(point.x - NODE_SIZE.width / 2),
      y: Math.round(point.y - NODE_SIZE.height / 2),
    };
    picture.keepPositions();
    void add(bench, choice, corner, picture.nodeAt(point));
  });
}
