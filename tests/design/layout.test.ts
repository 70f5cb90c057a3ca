import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from '../../src/design/layout.ts';

const place = fc.record({ x: fc.integer({ min: -400, max: 400 }), y: fc.integer({ min: -400, max: 400 }) });
const rows = fc.array(fc.tuple(fc.option(fc.nat()), fc.option(fc.nat()), fc.option(place, { freq: 2 })), {
  maxLength: 14,
});

function expectTidy(boxes, parents) {
  for (const [id, a] of boxes) {
    for (const [other, b] of boxes) {
      const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
      const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
      if (parents.get(id) === other) expect([width, height]).toEqual([a.width, a.height]);
      else if (id !== other && parents.get(id) === parents.get(other))
        expect(Math.min(width, height)).toBeLessThanOrEqual(0);
    }
  }
}

test('containers hold their children, and siblings never overlap', () => {
  const property = fc.property(rows, (nodes) => {
    const graph = { nodes: nodes.map((_, index) => ({ id: `${index}` })), links: [], parents: new Map() };
    const spots = new Map();
    for (const [index, [parent, needed, spot]] of nodes.entries()) {
      if (index > 0 && parent !== null && parent % 2) graph.parents.set(`${index}`, `${parent % index}`);
      if (needed !== null && needed % nodes.length !== index)
        graph.links.push({ from: `${index}`, to: `${needed % nodes.length}` });
      if (spot) spots.set(`${index}`, { ...spot, parent: graph.parents.get(`${index}`) });
    }
    for (const boxes of [arrange(graph as never, spots), arrange(graph as never, new Map())]) {
      expect(boxes.size).toBe(nodes.length);
      expectTidy(boxes, graph.parents);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 60 });
});

test('a node stays where it was put', () => {
  const graph = { nodes: [{ id: 'a' }, { id: 'b' }], links: [], parents: new Map() };
  expect(arrange(graph as never, new Map([['b', { x: 500, y: -40 }]])).get('b')).toMatchObject({
    x: 500,
    y: -40,
  });
});
