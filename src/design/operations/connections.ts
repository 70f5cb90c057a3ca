import { isComplete } from '../../catalog/lookup.ts';
import { contentAt, fieldPath, type Path } from '../content.ts';
import type { Draft } from '../draft.ts';
import { graphOf } from '../graph.ts';
import type { DesignNode } from '../sheet.ts';
import { fieldOf, type Slot, shapeOf, slotAt, slotInside } from '../slots.ts';
import { referTo, refuseCycle } from './properties.ts';
import { release } from './release.ts';

/** A way for `from` to need `to`. With no path it only orders them, or makes `to` a policy's target. */
export interface Connection {
  from: string;
  to: string;
  /** The field that takes the reference. An index stands for any item. */
  path?: Path;
}

/** Keeps the search of a large provider's nested blocks short. */
const MAX_STEPS = 7;
const NOT_LINKS = ['DerivedFrom', 'Capability'];

/** Every field that refers to an element, with that element's type. */
export function referenceFields(slot: Slot | undefined, path: Path = []): { type: string; path: Path }[] {
  const field = fieldOf(slot);
  const shape = shapeOf(slot);
  if (field?.readOnly || field?.deprecated || path.length > MAX_STEPS) return [];
  if (shape === 'scalar') return field?.references ? [{ type: field.references, path }] : [];
  const steps =
    shape === 'list' ? [0] : shape === 'object' ? (slot?.fields ?? []).map(({ name }) => name) : [];
  return steps.flatMap((step) => referenceFields(slotInside(slot, step), [...path, step]));
}

/** The ways that the catalog allows. */
export function connectionsBetween(from: DesignNode, to: DesignNode): Connection[] {
  const type = to.place?.entry.name;
  if (from.id === to.id || to.role === 'policy' || !from.place) return [];
  const ends = { from: from.id, to: to.id };
  const related = (from.place.entry.relationships ?? []).filter(({ kind }) => !NOT_LINKS.includes(kind));
  const isRelated = related.some(({ target }) => target === type);
  if (from.role === 'policy') return isRelated || related.length === 0 ? [ends] : [];
  const fields = referenceFields(from.place).filter((field) => field.type === type);
  if (fields.length > 0) return fields.map(({ path }) => ({ ...ends, path }));
  return isRelated ? [ends] : [];
}

/** Terraform can order any two nodes. So may a blueprint, where the catalog's list of relationships is not whole. */
export function mayOrder(from: DesignNode, to: DesignNode): boolean {
  if (from.id === to.id || from.role === 'policy' || to.role === 'policy') return false;
  return from.place?.catalog.info.dialect !== 'aos' || !isComplete(from.place.entry, 'relationships');
}

function isVacant(draft: Draft, node: DesignNode, path: Path): boolean {
  const content = contentAt(node.properties, path);
  return !content || (content.kind === 'input' && draft.isPlaceholder(content.name));
}

/** In the innermost list on the way, the first item that is vacant, else a new one if there is room. */
function pathToFill(draft: Draft, node: DesignNode, path: Path): Path {
  const at = path.findLastIndex((step) => typeof step === 'number');
  if (at < 0) return path;
  const room =
    fieldOf(slotAt(node.place, path.slice(0, at)))?.constraints?.maxItems ?? Number.POSITIVE_INFINITY;
  let index = 0;
  while (index < room - 1 && !isVacant(draft, node, path.with(at, index))) index++;
  return path.with(at, index);
}

/** A server that joins a subnet must also name that subnet's network. */
function followContainer(draft: Draft, from: string, to: string): void {
  const container = graphOf(draft.sheet).parents.get(to);
  if (container === undefined || container === from) return;
  const node = draft.node(from);
  const [only, ...more] = connectionsBetween(node, draft.node(container));
  const isWaiting = only?.path && contentAt(node.properties, only.path) && isVacant(draft, node, only.path);
  if (only?.path && isWaiting && more.length === 0) referTo(draft, from, only.path, container);
}

export function connect(draft: Draft, { from, to, path }: Connection): void {
  refuseCycle(draft, from, to);
  const existing = draft.sheet.mentions.filter(({ owner, target }) => owner === from && target === to);
  if (!path) {
    if (existing.every(({ role }) => role === 'property'))
      draft.apply(draft.sheet.addDependency(draft.node(from), draft.node(to)));
  } else if (
    !existing.some((mention) => mention.role === 'property' && fieldPath(mention.path) === fieldPath(path))
  ) {
    referTo(draft, from, pathToFill(draft, draft.node(from), path), to);
    followContainer(draft, from, to);
  }
}

export function disconnect(draft: Draft, from: string, to: string): void {
  release(draft, ({ owner, target }) => owner === from && target === to);
}
