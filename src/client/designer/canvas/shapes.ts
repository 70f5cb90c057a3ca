// Colours here are those of an exported picture. On the page, canvas.css replaces them with the theme's.
import { dia, util } from '@joint/core';
import type { Link } from '../../../design/graph.ts';
import { NODE_SIZE } from '../../../design/layout.ts';
import type { DesignNode } from '../../../design/sheet.ts';
import { labelWidth } from '../../../site/diagram-text.ts';
import { serviceBadge } from '../service-badge.ts';
import { words } from '../words.ts';

const MIDDLE = NODE_SIZE.height / 2;
const TEXT_START = 52;
const LINE = '#7b8494';

export const NodeShape = dia.Element.define(
  'Node',
  {
    size: NODE_SIZE,
    attrs: {
      body: { width: 'calc(w)', height: 'calc(h)' },
      port: { magnet: true },
      mark: { cx: 'calc(w - 12)' },
    },
  },
  {
    markup: util.svg`
      <rect @selector="body" class="body" rx="10" fill="#ffffff" stroke="#b9c0cc"/>
      <rect @selector="badge" x="10" y="10" width="32" height="32" rx="7"/>
      <text @selector="letters" x="26" y="30" text-anchor="middle" font-size="10.5" font-weight="700" fill="#ffffff"/>
      <text @selector="name" class="name" x="${TEXT_START}" y="23" font-size="13" font-weight="600" fill="#1b1f27"/>
      <text @selector="type" class="kind" x="${TEXT_START}" y="39" font-size="11" fill="#59616f"/>
      <circle @selector="mark" class="status" cy="12" r="4"/>
      <circle @selector="port" class="port" cy="${MIDDLE}" r="6"/>`,
  },
);

export const LinkShape = dia.Link.define(
  'Link',
  {
    z: 1000,
    attrs: {
      reach: { connection: true },
      line: {
        connection: true,
        targetMarker: { type: 'path', d: 'M 8 -4 0 0 8 4 z', fill: LINE, stroke: 'none' },
      },
    },
  },
  {
    markup: util.svg`
      <path @selector="reach" class="reach" fill="none" stroke="transparent" stroke-width="14"/>
      <path @selector="line" class="line" fill="none" stroke="${LINE}" stroke-width="1.5"/>`,
    defaultLabel: {
      markup: util.svg`<text @selector="text" class="label" text-anchor="middle" font-size="11" fill="#59616f" stroke="#ffffff" stroke-width="4" paint-order="stroke"/>`,
    },
  },
);

/** `scale` is the font's width against the one that `labelWidth` knows. */
function shortened(text: string, room: number, scale: number): string {
  const characters = [...text].slice(0, 80);
  while (labelWidth(characters.join('')) * scale > room) characters.splice(-2, 2, '…');
  return characters.join('');
}

export function nodeAttributes(
  node: DesignNode,
  width: number,
  container: DesignNode | undefined,
  isContainer: boolean,
): dia.Cell.Selectors {
  const type = node.id.includes(`${node.type}.`) ? node.type.slice(node.type.indexOf('_') + 1) : node.type;
  const { letters, colour } = serviceBadge(node.place?.entry.service ?? type);
  const room = width - TEXT_START - 14;
  const label = [node.name, node.type, container && words.inside(container.name)].filter(Boolean).join(', ');
  return {
    root: {
      role: 'button',
      title: label,
      'aria-label': label,
      'data-node': node.id,
      'data-container': isContainer,
    },
    body: {
      fill: isContainer ? '#f3f5f9' : '#ffffff',
      strokeDasharray: node.role === 'policy' || node.role === 'data' ? '5 3' : 'none',
    },
    badge: { fill: colour },
    letters: { text: letters },
    name: { text: shortened(node.name, room, 1) },
    type: { text: shortened(node.role === 'data' ? `${words.dataSource} · ${type}` : type, room, 0.77) },
  };
}

export function linkAttributes({ kind }: Link): dia.Cell.Selectors {
  return {
    root: { 'aria-hidden': true },
    line: { strokeDasharray: { property: 'none', dependency: '7 4', target: '2 4' }[kind] },
  };
}
