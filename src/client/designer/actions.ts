// What the user can do to nodes and links, by pointer and keyboard alike.
import type { CatalogView } from '../../catalog/view.ts';
import type { EntryKind } from '../../catalog/vocabulary.ts';
import { entryPlace } from '../../check/fields/place.ts';
import { fieldPath } from '../../design/content.ts';
import type { Point } from '../../design/geometry.ts';
import { dependentsOf, type Link } from '../../design/graph.ts';
import {
  type Connection,
  connect,
  connectionsBetween,
  disconnect,
  mayOrder,
} from '../../design/operations/connections.ts';
import { addNode, cloneNodes, deleteNodes, renameNode } from '../../design/operations/nodes.ts';
import type { DesignNode } from '../../design/sheet.ts';
import { type MenuItem, openMenu } from './menu.ts';
import { spots } from './spots.ts';
import { words } from './words.ts';
import type { Workbench } from './workbench.ts';

const MOST_NAMED = 4;

export interface PaletteChoice {
  catalog: CatalogView;
  kind: EntryKind;
  name: string;
}

/** Dropped `onto` a node, it is connected to that node if there is just one way. */
export function add(
  bench: Workbench,
  { catalog, kind, name }: PaletteChoice,
  at?: Point,
  onto?: string,
): Promise<boolean> {
  return bench.run(
    (draft) => {
      const entry = catalog.get(kind, name);
      // The operation runs again once the entry has loaded.
      if (!entry) return undefined;
      const id = addNode(draft, entryPlace(catalog, entry));
      const [only, ...more] = onto === undefined ? [] : connectionsBetween(draft.node(id), draft.node(onto));
      if (only && more.length === 0) connect(draft, only);
      return draft.node(id);
    },
    (node) => {
      if (!node) return;
      if (at) spots.set(node.id, at);
      bench.selection = [node.id];
      bench.log.note(words.added(node.name));
    },
  );
}

function namesOf(bench: Workbench, ids: readonly string[]): string {
  const names = ids.slice(0, MOST_NAMED).map((id) => bench.nameOf(id));
  return names.join(', ') + (ids.length > MOST_NAMED ? ` +${ids.length - MOST_NAMED}` : '');
}

export function clone(bench: Workbench, ids = bench.selection): void {
  if (ids.length === 0) return;
  const names = namesOf(bench, ids);
  void bench.run(
    (draft) => cloneNodes(draft, ids),
    (copies) => {
      bench.selection = copies;
      bench.log.note(words.cloned(names));
    },
  );
}

export function unlink(bench: Workbench, { from, to }: Link): void {
  const message = words.disconnected(bench.nameOf(from), bench.nameOf(to));
  void bench.run(
    (draft) => disconnect(draft, from, to),
    () => bench.log.note(message),
  );
}

export function removeSelection(bench: Workbench): void {
  const { selection, selectedLink } = bench;
  const message = words.deleted(namesOf(bench, selection));
  if (selectedLink) unlink(bench, selectedLink);
  else if (selection.length > 0)
    void bench.run(
      (draft) => deleteNodes(draft, selection),
      () => bench.log.note(message),
    );
}

export function rename(bench: Workbench, { id, name }: DesignNode, newName: string): Promise<boolean> {
  return bench.run(
    (draft) => renameNode(draft, id, newName),
    (newId) => {
      // The old id keeps its spot, for undo.
      const spot = spots.get(id);
      if (spot) spots.set(newId, spot);
      for (const each of spots.values()) if (each.parent === id) each.parent = newId;
      bench.selection = bench.selection.map((each) => (each === id ? newId : each));
      bench.log.note(words.renamed(name, newName));
    },
  );
}

function connectionItem(bench: Workbench, connection: Connection, label: string): MenuItem {
  const { from, to, path } = connection;
  const detail = path
    ? fieldPath(path)
    : words.linkKinds[bench.node(from)?.role === 'policy' ? 'target' : 'dependency'];
  const message = words.connected(bench.nameOf(from), bench.nameOf(to));
  return {
    label,
    detail,
    action: () =>
      bench.run(
        (draft) => connect(draft, connection),
        () => bench.log.note(message),
      ),
  };
}

/** A line may be drawn from either end. A reference is preferred to a plain dependency. */
export function waysBetween(start: DesignNode, end: DesignNode): Connection[] {
  const [forward, backward] = [connectionsBetween(start, end), connectionsBetween(end, start)];
  return forward.length === 0 || (!forward[0]?.path && backward[0]?.path) ? backward : forward;
}

/** Asks which way, if there are several. */
export function link(bench: Workbench, ways: readonly Connection[], at: Point): void {
  const items = ways.map((way) => connectionItem(bench, way, bench.nameOf(way.to)));
  if (items.length > 1) openMenu(at, words.connect, items);
  else items[0]?.action();
}

export function offerConnections(bench: Workbench, node: DesignNode, at: Point | Element): void {
  const { nodes, links } = bench.graph;
  const dependents = dependentsOf(links, node.id);
  const others = nodes.filter(({ id }) => !dependents.has(id));
  const listed = others.flatMap((other) => connectionsBetween(node, other));
  const isLinked = (id: string): boolean =>
    [...listed, ...links].some(({ from, to }) => from === node.id && to === id);
  const orderings = others
    .filter((other) => mayOrder(node, other) && !isLinked(other.id))
    .map(({ id }) => ({ from: node.id, to: id }));
  const items = [...listed, ...orderings].map((way) => connectionItem(bench, way, bench.nameOf(way.to)));
  if (items.length > 0) openMenu(at, words.connect, items);
  else bench.log.refuse(words.nothingToConnect);
}
