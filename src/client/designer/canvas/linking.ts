import type { Connection } from '../../../design/operations/connections.ts';
import { link, waysBetween } from '../actions.ts';
import { words } from '../words.ts';
import type { Workbench } from '../workbench.ts';
import { clientPoint, flag, idOf } from './events.ts';
import type { Picture } from './picture.ts';

/** While the pointer is on a node's handle, or draws a line from it, the nodes that may take the line are lit. */
export function enableLinking(bench: Workbench, picture: Picture): void {
  const { paper } = picture;
  let ways = new Map<string, Connection[]>();
  const lightUpFor = (id: string | undefined): void => {
    const node = bench.node(id);
    const all = node ? bench.graph.nodes.map((other) => [other.id, waysBetween(node, other)] as const) : [];
    ways = new Map(all.filter(([, found]) => found.length > 0));
    flag(picture, 'available', ways.keys());
  };
  paper.options.validateConnection = (_source, _magnet, target) => ways.has(idOf(target));
  paper.el.addEventListener('mouseover', ({ target, buttons }: MouseEvent) => {
    const handle = (target as Element).closest('.port');
    if (buttons === 0) lightUpFor(handle?.closest<SVGElement>('[data-node]')?.dataset.node);
  });
  paper.on('element:magnet:pointerdown', (view) => {
    lightUpFor(idOf(view));
    paper.el.classList.add('linking');
  });
  paper.on('element:magnet:pointerup', (view, event, _magnet, x, y) => {
    const [start, end] = [idOf(view), picture.nodeAt({ x, y })];
    const found = ways.get(end ?? '');
    paper.el.classList.remove('linking');
    flag(picture, 'available', []);
    if (found) link(bench, found, clientPoint(event));
    else if (end !== undefined && end !== start)
      bench.log.refuse(words.cannotConnect(bench.nameOf(start), bench.nameOf(end)));
  });
  // The line that stays is the one read back from the text.
  paper.on('link:connect', ({ model }) => model.remove());
}
