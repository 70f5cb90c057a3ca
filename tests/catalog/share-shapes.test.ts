import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shareRepeatedShapes } from '../../src/catalog/share-shapes.ts';

const object = (name, ...fields) => ({ name, type: 'object', fields });
const element = (name, ...fields) => ({ name, kind: 'element', fields });
const structuresOf = (entries) => entries.filter(({ kind }) => kind === 'structure');
const port = { name: 'port', type: 'number' };

describe('shareRepeatedShapes', () => {
  it('stores a repeated shape once, named for neither entry, and leaves what repeats only inside it', () => {
    const rule = (name) => object(name, object('range', port));
    const shared = shareRepeatedShapes([element('b', rule('out')), element('a', rule('in'))]);
    const { name } = structuresOf(shared)[0];
    expect(name).toMatch(/^shared-in-\w+$/);
    expect(shared).toEqual([
      element('b', { name: 'out', type: 'object', structure: name }),
      element('a', { name: 'in', type: 'object', structure: name }),
      { name, kind: 'structure', generated: true, fields: [object('range', port)] },
    ]);
  });

  it('keeps shapes apart that differ in words alone', () => {
    const described = (en) => object('rule', { ...port, description: { en } });
    expect(
      structuresOf(shareRepeatedShapes([element('a', described('In')), element('b', described('Up'))])),
    ).toEqual([]);
  });

  it('keeps a name when the shape changes, and never takes one in use', () => {
    const nameWith = (fields, ...others) =>
      structuresOf(
        shareRepeatedShapes([element('a', object('x', ...fields), object('y', ...fields)), ...others]),
      )[0].name;
    expect([nameWith([port]), nameWith([port, { name: 'note' }])]).toEqual(['a-x', 'a-x']);
    expect(nameWith([port], element('a-x'))).toMatch(/^a-x-\w+$/);
  });

  it('loses nothing, and stores no shape twice', () => {
    const { fields } = fc.letrec((tie) => ({
      field: fc.oneof(
        { maxDepth: 3 },
        fc.record({ name: fc.constantFrom('p', 'q') }, { noNullPrototype: true }),
        fc.tuple(fc.constantFrom('r', 's'), tie('fields')).map(([name, inner]) => object(name, ...inner)),
      ),
      fields: fc.uniqueArray(tie('field'), { minLength: 1, maxLength: 2, selector: ({ name }) => name }),
    }));
    fc.assert(
      fc.property(fc.array(fields, { maxLength: 6 }), (tables) => {
        const entries = tables.map((table, index) => element(`e${index}`, ...table));
        const shared = shareRepeatedShapes(entries);
        const byName = new Map(shared.map((entry) => [entry.name, entry.fields]));
        const expand = (table) =>
          table.map(({ structure, ...field }) => {
            const inner = field.fields ?? byName.get(structure);
            return inner ? { ...field, fields: expand(inner) } : field;
          });
        expect(entries.map(({ name }) => element(name, ...expand(byName.get(name))))).toEqual(entries);

        const inline = (table) =>
          table.flatMap((field) => (field.fields ? [field.fields, ...inline(field.fields)] : []));
        const stored = [
          ...structuresOf(shared).map((entry) => entry.fields),
          ...shared.flatMap((entry) => inline(entry.fields)),
        ];
        expect(new Set(stored.map((table) => JSON.stringify(table))).size).toBe(stored.length);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
