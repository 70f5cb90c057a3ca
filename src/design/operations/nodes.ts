import type { Place } from '../../check/fields/place.ts';
import type { Draft } from '../draft.ts';
import { Refusal } from '../refusal.ts';
import type { DesignNode } from '../sheet.ts';
import { replace } from '../text/lines.ts';
import { Filler } from './filler.ts';
import { freshName, wordsOf } from './names.ts';
import { release } from './release.ts';

/** Names are kept apart across types too, because the picture and the inputs go by name. */
function namesIn({ sheet }: Draft): Set<string> {
  return new Set([...sheet.nodes.values()].map(({ name }) => name));
}

/** The type's last part. If a node of another type has that name, the part before it too. */
function wordsForType({ sheet }: Draft, type: string): string[] {
  const parts = type.split(/[._]/).map(wordsOf);
  const short = parts.at(-1) ?? [];
  const isAmbiguous = [...sheet.nodes.values()].some(
    (node) => node.name === short.join(sheet.naming.separator) && node.type !== type,
  );
  return isAmbiguous ? parts.slice(-2).flat() : short;
}

/** Gives the new node's id. */
export function addNode(draft: Draft, place: Place): string {
  const { entry } = place;
  const taken = namesIn(draft);
  const name = freshName(draft.sheet, wordsForType(draft, entry.name), (each) => taken.has(each));
  const filler = new Filler(draft, name);
  draft.apply(draft.sheet.addNode(place, name, filler.value(place)));
  filler.declare();
  const role: DesignNode['role'] = entry.policy ? 'policy' : entry.kind === 'element' ? 'element' : 'data';
  return draft.sheet.idFor({ type: entry.name, role }, name);
}

/** Gives the ids of the copies. Where the originals refer to each other, so do the copies. */
export function cloneNodes(draft: Draft, ids: readonly string[]): string[] {
  const copies = new Map<string, string>();
  const taken = namesIn(draft);
  const edits = ids.flatMap((id) => {
    const node = draft.node(id);
    const name = freshName(draft.sheet, wordsOf(node.name.replace(/[-_]\d+$/, '')), (each) =>
      taken.has(each),
    );
    taken.add(name);
    copies.set(id, draft.sheet.idFor(node, name));
    return draft.sheet.copyNode(node, name);
  });
  draft.apply(edits);
  const { sheet } = draft;
  const copyIds = [...copies.values()];
  const inCopies = sheet.mentions.filter(({ owner, target, span }) => {
    if (owner === undefined || !copyIds.includes(owner) || !copies.has(target)) return false;
    // One that comes through an alias is written in another node.
    const { from, to } = draft.node(owner).span;
    return from <= span.from && span.to <= to;
  });
  draft.apply(
    inCopies.map(({ target, span }) =>
      replace(span, sheet.spell(draft.node(copies.get(target) as string).name, span)),
    ),
  );
  return copyIds;
}

/** Takes out the nodes, the references to them and the outputs that read them. */
export function deleteNodes(draft: Draft, ids: readonly string[]): void {
  release(draft, ({ owner, target }) => ids.includes(target) && !ids.includes(owner ?? ''));
  const lastFirst = ids.toSorted((a, b) => draft.node(b).span.from - draft.node(a).span.from);
  draft.removeEach(lastFirst, (id) => draft.sheet.removeNode(draft.node(id)));
}

/** Gives the node's new id. */
export function renameNode(draft: Draft, id: string, name: string): string {
  const { sheet } = draft;
  const node = draft.node(id);
  const newId = sheet.idFor(node, name);
  if (newId === id) return id;
  if (!sheet.naming.pattern.test(name)) throw new Refusal('badName', name);
  if (sheet.nodes.has(newId)) throw new Refusal('nameTaken', name);
  const spans = [
    node.nameSpan,
    ...sheet.mentions.filter(({ target }) => target === id).map(({ span }) => span),
  ];
  const distinct = new Map(spans.map((span) => [span.from, span]));
  draft.apply([...distinct.values()].map((span) => replace(span, sheet.spell(name, span))));
  return newId;
}
