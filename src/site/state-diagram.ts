import { graphlib, layout } from '@dagrejs/dagre';
import { labelWidth } from './diagram-text.ts';

interface Point {
  x: number;
  y: number;
}

export interface StateDiagram {
  width: number;
  height: number;
  nodes: (Point & { label: string; width: number; height: number })[];
  edges: (Point & { label: string; points: Point[] })[];
}

const NODE_HEIGHT = 32;
const NODE_PADDING = 20;
const LABEL_HEIGHT = 18;

/** Lays out lines such as `FROM -> TO` and `FROM -> TO: label`. */
export function layOutDiagram(source: string): StateDiagram {
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 24, ranksep: 36, edgesep: 16, marginx: 8, marginy: 8 });
  const labels: string[] = [];
  const nodeFor = (label: string): string => {
    if (!labels.includes(label)) labels.push(label);
    const id = `n${labels.indexOf(label)}`;
    graph.setNode(id, { label, width: labelWidth(label) + NODE_PADDING, height: NODE_HEIGHT });
    return id;
  };
  for (const [index, line] of source.split('\n').entries()) {
    const [, from, to, label = ''] = /^(.+?)->([^:]+)(?::(.*))?$/.exec(line.trim()) ?? [];
    if (!from || !to) continue;
    const size = { width: labelWidth(label), height: label ? LABEL_HEIGHT : 0, labelpos: 'c' };
    graph.setEdge(nodeFor(from.trim()), nodeFor(to.trim()), { label: label.trim(), ...size }, `e${index}`);
  }
  layout(graph);
  return {
    width: Math.ceil(Math.max(0, graph.graph().width ?? 0)),
    height: Math.ceil(Math.max(0, graph.graph().height ?? 0)),
    nodes: graph.nodes().map((id) => graph.node(id)),
    edges: graph.edges().map((edge) => graph.edge(edge)),
  };
}
