import { dia } from '@joint/core';
import type { Box, Point } from '../../../design/geometry.ts';
import { ancestorsOf, type Graph, type Link } from '../../../design/graph.ts';
import { arrange, PADDING } from '../../../design/layout.ts';
import { saveSpots, spots } from '../spots.ts';
import type { Workbench } from '../workbench.ts';
import { createPaper } from './paper.ts';
import { LinkShape, linkAttributes, NodeShape, nodeAttributes } from './shapes.ts';

/** Past this, labels hide more than they tell. */
const MOST_LABELLED_LINKS = 30;
const ABOVE_LINKS = 2000;

const keyOf = ({ from, to }: Link): string => `${from}\n${to}`;
/** A deep path would cover the nodes. The form has it whole. */
const labelOf = ({ fields }: Link): string =>
  fields.map((path) => path.replace(/^.+\.(?=[^.]+\.[^.]+$)/, '…')).join(', ');

/** Keeps JointJS's cells in step with the graph that was read from the text. */
export class Picture {
  readonly cells = new dia.Graph();
  readonly paper: dia.Paper;
  readonly #bench: Workbench;
  readonly #shapes = new Map<string, dia.Element>();
  #automatic: { key: string; boxes: Map<string, Box> } | undefined;
  readonly #lines = new Map<string, dia.Link>();

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.paper = createPaper(this.cells);
  }

  shapeOf(id: string | undefined): dia.Element | undefined {
    return id === undefined ? undefined : this.#shapes.get(id);
  }

  elementOf(id: string | undefined): SVGElement | undefined {
    return this.shapeOf(id)?.findView(this.paper).el;
  }

  /** The innermost node at a point of the drawing. */
  nodeAt(point: Point, isMeant: (id: string) => boolean = () => true): string | undefined {
    const shapes = this.cells.findElementsAtPoint(point).sort((a, b) => b.z() - a.z());
    return shapes.map((shape): string => shape.get('node')).find(isMeant);
  }

  draw(): void {
    const { graph } = this.#bench;
    const boxes = this.#arrange(graph);
    for (const shape of this.#shapes.values()) shape.getParentCell()?.unembed(shape);
    this.#drawNodes(graph, boxes);
    this.#drawLinks(graph);
    for (const [id, parent] of graph.parents) this.shapeOf(parent)?.embed(this.shapeOf(id) as dia.Element);
    if (spots.size > 0) this.keepPositions();
    else saveSpots();
  }

  /** Ends the automatic layout: from now on, nodes stay where they are. */
  keepPositions(): void {
    for (const [id, shape] of this.#shapes) {
      const { x, y } = shape.position({ parentRelative: true });
      spots.set(id, { x, y, parent: this.#bench.graph.parents.get(id) });
    }
    saveSpots();
  }

  /** Makes the containers of a node that has moved hold it again. */
  fitContainers(shape: dia.Element): void {
    const padding = { top: PADDING.top, bottom: PADDING.side, horizontal: PADDING.side };
    shape.fitParent({ deep: true, padding });
  }

  /** Shows the selection, and which nodes have findings. One node is a tab stop. */
  mark(): void {
    const bench = this.#bench;
    const { selection, selectedLink, graph } = bench;
    const tabStop = selection.at(-1) ?? graph.nodes[0]?.id;
    for (const { id, span } of graph.nodes) {
      const severities = bench.findingsIn(span).map(({ severity }) => severity);
      const drawn = this.elementOf(id);
      drawn?.setAttribute('aria-pressed', String(selection.includes(id)));
      drawn?.setAttribute('tabindex', id === tabStop ? '0' : '-1');
      drawn?.setAttribute('data-finding', severities.includes('error') ? 'error' : (severities[0] ?? ''));
    }
    for (const line of this.#lines.values()) {
      const link: Link = line.get('link');
      const isChosen = selectedLink
        ? keyOf(link) === keyOf(selectedLink)
        : selection.includes(link.from) || selection.includes(link.to);
      line.findView(this.paper).el.classList.toggle('chosen', isChosen);
    }
  }

  /** Most edits change no node or link, and the automatic layout is the slow part of drawing. */
  #arrange(graph: Graph): Map<string, Box> {
    const { clientWidth, clientHeight } = this.paper.el;
    const aspect = clientWidth / clientHeight || undefined;
    if (spots.size > 0) return arrange(graph, spots, aspect);
    const key = JSON.stringify([
      aspect,
      graph.nodes.map(({ id }) => id),
      graph.links.map(keyOf),
      [...graph.parents],
    ]);
    if (this.#automatic?.key !== key) this.#automatic = { key, boxes: arrange(graph, spots, aspect) };
    return this.#automatic.boxes;
  }

  #drawNodes({ nodes, parents }: Graph, boxes: ReadonlyMap<string, Box>): void {
    const containers = new Set(parents.values());
    dropOthers(this.#shapes, boxes);
    for (const node of nodes) {
      const { x, y, width, height } = boxes.get(node.id) as Box;
      const isContainer = containers.has(node.id);
      const shape = this.#shapes.get(node.id) ?? new NodeShape({ node: node.id });
      shape.set({
        position: { x, y },
        size: { width, height },
        z: isContainer ? ancestorsOf(parents, node.id).length : ABOVE_LINKS,
      });
      shape.attr(nodeAttributes(node, width, this.#bench.node(parents.get(node.id)), isContainer));
      if (!shape.graph) this.#shapes.set(node.id, shape.addTo(this.cells));
    }
  }

  #drawLinks({ links, parents }: Graph): void {
    const isNested = (inner: string, outer: string): boolean => ancestorsOf(parents, inner).includes(outer);
    const shown = new Map(
      links
        .filter(({ from, to }) => !isNested(from, to) && !isNested(to, from))
        .map((link) => [keyOf(link), link]),
    );
    dropOthers(this.#lines, shown);
    for (const [key, link] of shown) {
      const line = this.#lines.get(key) ?? new LinkShape();
      const isLabelled = link.fields.length > 0 && shown.size <= MOST_LABELLED_LINKS;
      const labels = isLabelled ? [{ position: 0.62, attrs: { text: { text: labelOf(link), y: 4 } } }] : [];
      line.set({
        link,
        labels,
        source: { id: this.shapeOf(link.from)?.id },
        target: { id: this.shapeOf(link.to)?.id },
      });
      line.attr(linkAttributes(link));
      if (!line.graph) this.#lines.set(key, line.addTo(this.cells));
    }
  }
}

function dropOthers(cells: Map<string, dia.Cell>, kept: ReadonlyMap<string, unknown>): void {
  for (const [key, cell] of cells) {
    if (kept.has(key)) continue;
    cell.remove();
    cells.delete(key);
  }
}
