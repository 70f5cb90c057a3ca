import { element } from '../element.ts';
import { words } from './words.ts';

/** The canvas's share of the height, in percent. */
const [LEAST, FIRST, MOST] = [15, 62, 90];
const KEY_STEP = 5;

/** The bar between the canvas and the text. */
export function splitter(areas: HTMLElement): HTMLElement {
  const limits = { 'aria-valuemin': String(LEAST), 'aria-valuemax': String(MOST) };
  const bar = element('div', {
    class: 'splitter',
    role: 'separator',
    tabindex: '0',
    'aria-label': words.canvasHeight,
    ...limits,
  });
  let share = FIRST;
  const setShare = (wanted: number): void => {
    share = Math.max(LEAST, Math.min(wanted, MOST));
    areas.style.setProperty('--canvas-share', `${share}%`);
    bar.setAttribute('aria-valuenow', share.toFixed(0));
  };
  bar.addEventListener('pointerdown', ({ pointerId }) => bar.setPointerCapture(pointerId));
  bar.addEventListener('pointermove', ({ pointerId, clientY }) => {
    const { top, height } = areas.getBoundingClientRect();
    if (bar.hasPointerCapture(pointerId)) setShare((100 * (clientY - top)) / height);
  });
  bar.addEventListener('keydown', (event) => {
    const step = { ArrowUp: -KEY_STEP, ArrowDown: KEY_STEP }[event.key];
    if (!step) return;
    event.preventDefault();
    setShare(share + step);
  });
  setShare(share);
  return bar;
}
