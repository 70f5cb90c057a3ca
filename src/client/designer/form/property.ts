import { type Content, childAt, type Path } from '../../../design/content.ts';
import type { Draft } from '../../../design/draft.ts';
import type { DesignNode } from '../../../design/sheet.ts';
import { type Slot, slotInside } from '../../../design/slots.ts';
import { words } from '../words.ts';
import type { Workbench } from '../workbench.ts';

/** One value of a node: what the catalog says of it, and what the text holds. */
export interface Property {
  bench: Workbench;
  node: DesignNode;
  path: Path;
  slot: Slot | undefined;
  content: Content | undefined;
}

export function inside(outer: Property, step: string | number): Property {
  return {
    ...outer,
    path: [...outer.path, step],
    slot: slotInside(outer.slot, step),
    content: childAt(outer.content, step),
  };
}

/** Such as `nics[0].subnetId`. */
export function labelOf({ path }: Property): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : index > 0 ? `.${step}` : step))
    .join('');
}

export function change(
  property: Property,
  operation: (draft: Draft, id: string, path: Path) => void,
): Promise<boolean> {
  const { bench, node, path } = property;
  return bench.run(
    (draft) => operation(draft, node.id, path),
    () => bench.log.note(words.changed(labelOf(property), node.name)),
  );
}
