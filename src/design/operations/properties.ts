import { type Content, contentAt, fieldPath, type Path } from '../content.ts';
import type { Draft } from '../draft.ts';
import { dependentsOf, linksOf } from '../graph.ts';
import { Refusal } from '../refusal.ts';
import type { Mention } from '../sheet.ts';
import { fieldOf, slotAt } from '../slots.ts';
import { Filler } from './filler.ts';

/** Writes what `make` gives. Structures on the way that are missing come with their required fields. */
function write(draft: Draft, id: string, path: Path, make: (filler: Filler) => Content): void {
  const node = draft.node(id);
  const filler = new Filler(draft, node.name);
  const missing = path.findIndex((_, index) => !contentAt(node.properties, path.slice(0, index + 1)));
  const head = missing < 0 ? path : path.slice(0, missing + 1);
  const content = filler.around(slotAt(node.place, head), path.slice(head.length), make(filler));
  keepingDependencies(draft, id, () => {
    draft.apply(draft.sheet.put(node, head, content));
    filler.declare();
  });
}

function referredTo(draft: Draft, id: string): Map<string, Mention> {
  const references = draft.sheet.mentions.filter(({ owner, role }) => owner === id && role === 'property');
  return new Map(references.map((mention) => [mention.target, mention]));
}

/** Where a reference needs a dependency beside it, one comes and goes with the other. */
function keepingDependencies(draft: Draft, id: string, change: () => void): void {
  const before = referredTo(draft, id);
  change();
  if (!draft.sheet.referencesNeedDependencies || draft.node(id).role === 'policy') return;
  const after = referredTo(draft, id);
  const dependencyOn = (other: string): Mention | undefined =>
    draft.sheet.mentions.find(
      ({ owner, role, target }) => owner === id && role === 'dependency' && target === other,
    );
  for (const [target, { path }] of after) {
    if (!before.has(target) && !dependencyOn(target))
      draft.apply(draft.sheet.addDependency(draft.node(id), draft.node(target), fieldPath(path)));
  }
  for (const target of before.keys()) {
    const dependency = after.has(target) ? undefined : dependencyOn(target);
    if (dependency) draft.apply(draft.sheet.removeMention(dependency));
  }
}

export function setProperty(draft: Draft, id: string, path: Path, content: Content): void {
  write(draft, id, path, () => content);
}

/** Gives a structure, list or item its first value. An index past the end of a list appends. */
export function fillProperty(draft: Draft, id: string, path: Path): void {
  write(draft, id, path, (filler) => filler.value(slotAt(draft.node(id).place, path)));
}

/** Declares a new input, and makes it the value. */
export function askForProperty(draft: Draft, id: string, path: Path): void {
  const { place } = draft.node(id);
  const slot = slotAt(place, path);
  const field = fieldOf(slot);
  if (!slot || !field) throw new Refusal('gone');
  write(draft, id, path, (filler) => filler.input(slot, field));
}

export function refuseCycle(draft: Draft, id: string, targetId: string): void {
  if (dependentsOf(linksOf(draft.sheet), id).has(targetId))
    throw new Refusal('cycle', draft.node(targetId).name);
}

export function referTo(draft: Draft, id: string, path: Path, targetId: string): void {
  refuseCycle(draft, id, targetId);
  const field = fieldOf(slotAt(draft.node(id).place, path));
  if (!field) throw new Refusal('gone');
  setProperty(draft, id, path, draft.sheet.referenceTo(draft.node(targetId), field));
}

export function unsetProperty(draft: Draft, id: string, path: Path): void {
  const node = draft.node(id);
  if (contentAt(node.properties, path))
    keepingDependencies(draft, id, () => draft.apply(draft.sheet.remove(node, path)));
}
