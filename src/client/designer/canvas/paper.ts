import { dia } from '@joint/core';
import { LinkShape } from './shapes.ts';

export function createPaper(cells: dia.Graph): dia.Paper {
  const paper = new dia.Paper({
    model: cells,
    width: '100%',
    height: '100%',
    gridSize: 4,
    clickThreshold: 3,
    moveThreshold: 1,
    linkPinning: false,
    preventContextMenu: true,
    interactive: { linkMove: false, labelMove: false },
    defaultLink: () => new LinkShape(),
    defaultAnchor: { name: 'midSide', args: { useModelGeometry: true, mode: 'prefer-horizontal' } },
    defaultConnectionPoint: { name: 'anchor' },
    defaultConnector: { name: 'curve' },
    highlighting: { connecting: { name: 'addClass', options: { className: 'receiving' } } },
  });
  paper.el.classList.add('paper');
  paper.svg.setAttribute('font-family', 'system-ui, sans-serif');
  return paper;
}
