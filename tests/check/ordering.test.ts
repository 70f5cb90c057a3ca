import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderByDependencies } from '../../src/check/ordering.ts';

test('the order respects every dependency, or a real cycle is given', () => {
  const name = fc.constantFrom(...'abcdef');
  const property = fc.property(fc.dictionary(name, fc.array(name, { maxLength: 2 })), (graph) => {
    const { order, cycles } = orderByDependencies(new Map(Object.entries(graph)));
    expect(order.toSorted()).toEqual(Object.keys(graph).sort());
    expect(new Set(cycles.flat()).size).toBe(cycles.flat().length);
    for (const cycle of cycles) {
      for (const [index, from] of cycle.entries())
        expect(graph[from]).toContain(cycle[(index + 1) % cycle.length]);
    }
    const isSorted = order.every((from, index) => graph[from].every((to) => order.indexOf(to) < index));
    expect(isSorted).toBe(cycles.length === 0);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('a long chain does not overflow the stack', () => {
  const chain = new Map(Array.from({ length: 50_000 }, (_, index) => [`${index}`, [`${index + 1}`]]));
  expect(orderByDependencies(chain).order[0]).toBe('49999');
});
