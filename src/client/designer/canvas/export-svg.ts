import type { Picture } from './picture.ts';

const MARGIN = 24;
const KEPT_OFF = /^(?:class|role|tabindex|magnet|cursor|joint-.*|model-id|aria-.*|data-.*)$/;

/** The whole drawing, in light colours, with no handles, marks or style sheet. */
export function exportSvg({ paper, cells }: Picture): Blob {
  const { x = 0, y = 0, width = 1, height = 1 } = cells.getBBox()?.inflate(MARGIN) ?? {};
  const svg = paper.svg.cloneNode(true) as SVGSVGElement;
  for (const part of svg.querySelectorAll('.port, .status, .reach, style')) part.remove();
  svg.querySelector('.joint-layers')?.removeAttribute('transform');
  for (const part of svg.querySelectorAll('*')) {
    for (const name of part.getAttributeNames()) if (KEPT_OFF.test(name)) part.removeAttribute(name);
  }
  svg.setAttribute('style', 'background: #fff');
  for (const [name, value] of Object.entries({ width, height, viewBox: `${x} ${y} ${width} ${height}` }))
    svg.setAttribute(name, String(value));
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}
