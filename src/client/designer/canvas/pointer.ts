import type { dia } from '@joint/core';
import type { Point } from '../../../design/geometry.ts';
import { ancestorsOf, canContain } from '../../../design/graph.ts';
import { NODE_SIZE } from '../../../design/layout.ts';
import { type Connection, connectionsBetween } from '../../../design/operations/connections.ts';
import type { DesignNode } from '../../../design/sheet.ts';
import { add, link, type PaletteChoice } from '../actions.ts';
import type { Workbench } from '../workbench.ts';
import { clientPoint, flag, idOf } from './events.ts';
import type { Picture } from './picture.ts';

export function enableSelecting(bench: Workbench, picture: Picture, stage: HTMLElement): void {
  const { paper } = picture;
  const choose = (view: dia.CellView, event: dia.Event): void => {
    const id = idOf(view);
    // The focus moves first, so that a value being typed in the form is saved to the node that it belongs to.
    view.el.focus({ preventScroll: true });
    const isSelected = bench.selection.includes(id);
    if (event.shiftKey)
      bench.select(isSelected ? bench.selection.filter((each) => each !== id) : [...bench.selection, id]);
    else if (!isSelected) bench.select([id]);
  };
  paper.on('element:pointerdown', choose);
  paper.on('element:contextmenu', choose);
  paper.on('element:pointerclick', (view, { shiftKey }) => shiftKey || bench.select([idOf(view)]));
  for (const name of ['link:pointerclick', 'link:contextmenu', 'blank:pointerclick'] as const) {
    paper.on(name, (view: dia.CellView | dia.Event) => {
      stage.focus({ preventScroll: true });
      bench.select([], 'model' in view ? view.model.get('link') : undefined);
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
