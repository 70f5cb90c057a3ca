import type { dia } from '@joint/core';
import type { Point } from '../../../design/geometry.ts';

const [MIN_SCALE, MAX_SCALE] = [0.05, 2.5];
const MARGIN = 28;
export const ZOOM_STEP = 1.25;

/** Panning and zooming. */
export class Viewport {
  readonly #paper: dia.Paper;
  /** The user has panned or zoomed, so the view no longer follows the drawing. */
  #isHeld = false;

  constructor(paper: dia.Paper) {
    this.#paper = paper;
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      if (event.ctrlKey || event.metaKey)
        this.zoom(
          2 ** (-Math.max(-30, Math.min(event.deltaY, 30)) / 100),
          paper.clientToLocalPoint(event.clientX, event.clientY),
        );
      else this.pan(-event.deltaX, -event.deltaY);
    };
    paper.el.addEventListener('wheel', onWheel, { passive: false });
    paper.on('blank:pointerdown', (event) =>
      Object.assign(event.data, { x: event.clientX, y: event.clientY }),
    );
    paper.on('blank:pointermove', ({ data, clientX = 0, clientY = 0 }) => {
      this.pan(clientX - data.x, clientY - data.y);
      Object.assign(data, { x: clientX, y: clientY });
    });
  }

  pan(right: number, down: number): void {
    const { tx, ty } = this.#paper.translate();
    this.#isHeld = true;
    this.#paper.translate(tx + right, ty + down);
  }

  zoom(factor: number, around: Point = this.#paper.getArea().center()): void {
    this.#isHeld = true;
    this.#paper.scaleUniformAtPoint(
      Math.max(MIN_SCALE, Math.min(this.#paper.scale().sx * factor, MAX_SCALE)),
      around,
    );
  }

  fit(): void {
    this.#isHeld = false;
    this.#paper.transformToFitContent({
      useModelGeometry: true,
      // The zoom buttons are at the bottom.
      padding: { left: MARGIN, right: MARGIN, top: MARGIN, bottom: 2 * MARGIN },
      minScale: MIN_SCALE,
      maxScale: 1,
      horizontalAlign: 'middle',
      verticalAlign: 'middle',
    });
  }

  /** After a redraw: fits the drawing if it is laid out anew or has outgrown the view. */
  follow(isLaidOut: boolean): void {
    const drawing = this.#paper.model.getBBox();
    if (drawing && !this.#isHeld && (isLaidOut || !this.#paper.getArea().containsRect(drawing))) this.fit();
  }

  reveal(shape: dia.Element | undefined): void {
    const [area, box] = [this.#paper.getArea(), shape?.getBBox()];
    if (!box || area.containsPoint(box.topLeft().offset(MARGIN, MARGIN))) return;
    const { x, y } = area.center().difference(box.topLeft());
    const { sx } = this.#paper.scale();
    this.pan(x * sx, y * sx);
  }
}
