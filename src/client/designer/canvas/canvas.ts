import type { Point } from '../../../design/geometry.ts';
import { button } from '../../editor/button.ts';
import { element } from '../../element.ts';
import { clone, offerConnections, type PaletteChoice, removeSelection } from '../actions.ts';
import { openMenu } from '../menu.ts';
import { spots } from '../spots.ts';
import { words } from '../words.ts';
import type { Workbench } from '../workbench.ts';
import { clientPoint } from './events.ts';
import { keyHandler } from './keyboard.ts';
import { enableLinking } from './linking.ts';
import { Picture } from './picture.ts';
import { enableDropping, enableMoving, enableSelecting } from './pointer.ts';
import { Viewport, ZOOM_STEP } from './viewport.ts';

export class Canvas {
  readonly element: HTMLElement;
  readonly picture: Picture;
  readonly #bench: Workbench;
  readonly #viewport: Viewport;
  readonly #stage = element('div', {
    class: 'stage',
    role: 'application',
    'aria-label': words.canvas,
    tabindex: '-1',
  });
  readonly #notice = element('p', { class: 'canvas-notice', role: 'status' });
  readonly #edit: () => void;

  /** `edit` moves the focus into the form. */
  constructor(bench: Workbench, dragged: () => PaletteChoice | undefined, edit: () => void) {
    const picture = new Picture(bench);
    const viewport = new Viewport(picture.paper);
    this.#bench = bench;
    this.picture = picture;
    this.#viewport = viewport;
    this.#edit = edit;
    this.#stage.append(picture.paper.el);
    this.element = element('div', { class: 'canvas' }, this.#stage, this.#notice, this.#zoomButtons());

    enableSelecting(bench, picture, this.#stage);
    enableMoving(bench, picture);
    enableLinking(bench, picture);
    enableDropping(bench, picture, dragged);
    picture.paper.on('element:pointerdblclick', edit);
    this.#stage.addEventListener('keydown', keyHandler(bench, picture, viewport, edit));
    this.#stage.addEventListener('keyup', ({ key, target }) => {
      const id = (target as SVGElement).dataset.node;
      if (key === 'Tab' && id !== undefined && !bench.selection.includes(id)) bench.select([id]);
    });
    picture.paper.on('cell:contextmenu', (_view, event) =>
      queueMicrotask(() => this.#offerMenu(clientPoint(event))),
    );

    bench.on(['picture'], () => this.#redraw());
    bench.on(['selection', 'findings'], () => picture.mark());
    bench.on(['selection'], () => viewport.reveal(picture.shapeOf(bench.selection.at(-1))));
    bench.editor.on('replace', () => this.layOut());
    new ResizeObserver(() => viewport.follow(spots.size === 0)).observe(this.element);
  }

  layOut(): void {
    spots.clear();
    this.picture.draw();
    this.#viewport.fit();
  }

  focus(): void {
    (this.picture.elementOf(this.#bench.selection.at(-1)) ?? this.#stage).focus({ preventScroll: true });
  }

  #redraw(): void {
    const { isStale, graph } = this.#bench;
    const hadFocus = this.#stage.contains(document.activeElement);
    this.element.classList.toggle('stale', isStale);
    const notice = this.#bench.whyStale ?? (graph.nodes.length === 0 ? words.emptyCanvas : '');
    if (this.#notice.textContent !== notice) this.#notice.textContent = notice;
    if (!isStale) {
      if (graph.nodes.length === 0) spots.clear();
      this.picture.draw();
      this.#viewport.follow(spots.size === 0);
    }
    this.picture.mark();
    if (hadFocus) this.focus();
  }

  #offerMenu(at: Point): void {
    const bench = this.#bench;
    const node = bench.selection.length === 1 ? bench.node(bench.selection[0]) : undefined;
    const forOne = node && [
      { label: words.connect, detail: 'C', action: () => offerConnections(bench, node, at) },
      { label: words.rename, detail: 'F2', action: this.#edit },
    ];
    openMenu(at, words.canvas, [
      ...(forOne ?? []),
      ...(bench.selectedLink ? [] : [{ label: words.clone, detail: 'Ctrl-D', action: () => clone(bench) }]),
      {
        label: bench.selectedLink ? words.disconnect : words.remove,
        detail: 'Del',
        action: () => removeSelection(bench),
      },
    ]);
  }

  #zoomButtons(): HTMLElement {
    const named = (sign: string, label: string, action: () => void): HTMLElement =>
      button(sign, action, { 'aria-label': label, title: label });
    return element(
      'div',
      { class: 'zoom' },
      named('−', words.zoomOut, () => this.#viewport.zoom(1 / ZOOM_STEP)),
      named('+', words.zoomIn, () => this.#viewport.zoom(ZOOM_STEP)),
      button(words.fit, () => this.#viewport.fit()),
    );
  }
}
