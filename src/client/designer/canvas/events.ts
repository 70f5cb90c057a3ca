import type { dia } from '@joint/core';
import type { Point } from '../../../design/geometry.ts';
import type { Picture } from './picture.ts';

export const idOf = (view: dia.CellView): string => view.model.get('node');
export const clientPoint = ({ clientX = 0, clientY = 0 }: dia.Event): Point => ({ x: clientX, y: clientY });

/** Gives these nodes the class, and takes it from the others. */
export function flag(picture: Picture, name: string, ids: Iterable<string | undefined>): void {
  for (const flagged of picture.paper.el.querySelectorAll(`.${name}`)) flagged.classList.remove(name);
  for (const id of ids) picture.elementOf(id)?.classList.add(name);
}
