import { mustBeSet } from '../../check/fields/presence.ts';
import type { TextEdit } from '../../check/finding.ts';
import { contentAt, type Path } from '../content.ts';
import type { Draft } from '../draft.ts';
import { Refusal } from '../refusal.ts';
import type { DesignNode, Mention } from '../sheet.ts';
import { fieldOf, slotAt } from '../slots.ts';
import { lineNumber } from '../text/lines.ts';
import { Filler } from './filler.ts';

function sizeAt(node: DesignNode, path: Path): number {
  const content = contentAt(node.properties, path);
  return content?.kind === 'list' ? content.items.length : content?.kind === 'map' ? content.entries.size : 0;
}

/** The value at `path`, or the outermost one that holds nothing else. Undefined if the catalog requires it. */
function removablePart(node: DesignNode, path: Path): Path | undefined {
  const outer = path.slice(0, -1);
  const whole = outer.length > 0 && sizeAt(node, outer) === 1 ? removablePart(node, outer) : undefined;
  if (whole) return whole;
  const isItem = typeof path.at(-1) === 'number';
  const field = fieldOf(slotAt(node.place, isItem ? outer : path));
  if (isItem) return sizeAt(node, outer) > Math.max(1, field?.constraints?.minItems ?? 1) ? path : undefined;
  return field && mustBeSet(field) ? undefined : path;
}

function releaseOne(draft: Draft, mention: Mention, filler: Filler): TextEdit[] {
  const { sheet } = draft;
  if (mention.role === 'fixed')
    throw new Refusal('usedOnLine', String(lineNumber(sheet.text, mention.span.from)));
  if (mention.role !== 'property') return sheet.removeMention(mention);
  const node = draft.node(mention.owner as string);
  const part = removablePart(node, mention.path);
  return part
    ? sheet.remove(node, part)
    : sheet.put(node, mention.path, filler.for(node.name).value(slotAt(node.place, mention.path)));
}

/** Takes out each mention that `isMeant`. A required value becomes an input, so the template stays valid. */
export function release(draft: Draft, isMeant: (mention: Mention) => boolean): void {
  const filler = new Filler(draft, '');
  for (let left = draft.sheet.mentions.filter(isMeant); left.length > 0; ) {
    // Edits in different nodes cannot overlap, so a round takes one from each.
    const round = new Map(left.map((mention) => [mention.owner, mention]));
    draft.apply([...round.values()].flatMap((mention) => releaseOne(draft, mention, filler)));
    const remaining = draft.sheet.mentions.filter(isMeant);
    // Taking out a key can uncover the same reference behind a merge key.
    if (remaining.length >= left.length) throw new Refusal('shared', '<<');
    left = remaining;
  }
  filler.declare();
}
