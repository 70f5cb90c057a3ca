import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diffCatalogs } from '../../../src/catalog/diff/diff-catalogs.ts';
import { MAX_PATHS_PER_SHAPE } from '../../../src/catalog/diff/field-changes.ts';
import { shareRepeatedShapes } from '../../../src/catalog/share-shapes.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { describeChange } from '../../../src/i18n/changes.ts';
import { smallCatalog } from '../../publish/package/small-catalog.ts';

const views = (entries, info) => [viewOf(smallCatalog(entries, info))];
const diff = (before, after, info) => diffCatalogs(views(before, info), views(after, info));
const thing = (fields, rest) => ({ name: 'thing', kind: 'element', fields, ...rest });
const structure = (name, fields, rest) => ({ name, kind: 'structure', fields, ...rest });
const object = (name, structureName) => ({ name, type: 'object', structure: structureName });
const lines = (changes) =>
  changes.map((change) => {
    const place = [change.entry, change.status, change.field].filter(Boolean).join(' ');
    return `${change.breaking ? '! ' : ''}${place}: ${describeChange(change, 'en')}`;
  });

describe('a change to a field', () => {
  const limits = (constraints) => ({ constraints });

  it.each([
    [{ type: 'string' }, { type: 'integer' }, true, 'type: string → integer'],
    [{ type: 'list(integer)' }, { type: 'list(number)' }, false, 'type: list(integer) → list(number)'],
    [{ type: 'list(string)' }, { type: 'set(string)' }, true, 'type: list(string) → set(string)'],
    [{ type: 'map(string)' }, {}, false, 'type: map(string) → unknown'],
    [{ required: false }, { required: true }, true, 'now required'],
    [{ default: 1 }, { default: 1, required: true }, false, 'now required'],
    [{ required: true }, { required: false }, false, 'now optional'],
    [{ required: true }, {}, false, 'required → unknown'],
    [{ default: 1 }, { default: '1' }, true, 'default: 1 → "1"'],
    [{ default: null }, {}, true, 'default: null → none'],
    [{}, { default: false }, false, 'default: none → false'],
    [limits({ min: 1, max: 9 }), limits({ min: 1, max: 8 }), true, 'limits: at most 9 → at most 8'],
    [limits({ min: 1 }), limits({ min: 0 }), false, 'limits: at least 1 → at least 0'],
    [limits({ min: 1 }), limits({ exclusiveMin: 1 }), true, 'limits: at least 1 → greater than 1'],
    [limits({ exclusiveMax: 1 }), limits({ max: 1 }), false, 'limits: less than 1 → at most 1'],
    [limits({ values: [1] }), limits({ values: [1, 2] }), false, 'limits: one of 1 → one of 1, 2'],
    [limits({ values: [1, 2] }), limits({ values: [2] }), true, 'limits: one of 1, 2 → one of 2'],
    [{}, limits({ pattern: '^a' }), true, 'limits: none → matches ^a'],
    [limits({ maxItems: 1 }), {}, false, 'limits: at most 1 item → none'],
    [{}, { advisory: { max: 1 } }, false, 'advisory limits: none → at most 1'],
    [{}, { deprecated: {} }, false, 'now deprecated'],
    [{}, { replacesOnChange: true }, true, 'now replaced on change'],
    [{ block: true }, {}, true, 'no longer a block'],
    [{}, { sensitive: true }, true, 'now sensitive'],
  ])('from %j to %j', (before, after, breaking, phrase) => {
    const changes = diff([thing([{ name: 'a', ...before }])], [thing([{ name: 'a', ...after }])]);
    expect(lines(changes)).toEqual([`${breaking ? '! ' : ''}thing a: ${phrase}`]);
  });

  it('is none when only texts or order differ', () => {
    const a = { name: 'a', default: { x: 1, y: 2 }, constraints: { values: [1, 2] }, sensitive: false };
    const reworded = {
      name: 'a',
      default: { y: 2, x: 1 },
      constraints: { values: [2, 1] },
      description: { en: 'New.' },
    };
    expect(diff([thing([a, { name: 'b' }])], [thing([{ name: 'b' }, reworded])])).toEqual([]);
  });

  it('breaks when a field goes, or a new one must be set', () => {
    const added = [
      { name: 'needed', required: true },
      { name: 'block', type: 'object', fields: [{ name: 'inner', required: true }] },
    ];
    expect(lines(diff([thing([{ name: 'old' }])], [thing(added)]))).toEqual([
      'thing block: added (object)',
      '! thing needed: added (required)',
      '! thing old: removed',
    ]);
  });

  it('is judged the other way round in an output', () => {
    const outputs = (a, b) =>
      thing([], {
        outputs: [
          { name: 'a', type: a },
          { name: 'b', type: b },
        ],
      });
    expect(lines(diff([outputs('integer', 'number')], [outputs('number', 'integer')]))).toEqual([
      '! thing a: type: integer → number',
      'thing b: type: number → integer',
    ]);
  });

  it('is no removal when a Terraform attribute becomes an argument', () => {
    const [output, argument] = [thing([], { outputs: [{ name: 'a' }] }), thing([{ name: 'a' }])];
    expect(lines(diff([output], [argument]))).toEqual(['thing a: no longer read-only']);
    expect(lines(diff([argument], [output]))).toEqual(['! thing a: now read-only']);
  });
});

describe('structures', () => {
  it('show a change at each use, and end at a cycle', () => {
    const version = (...extra) => [
      thing([object('left', 'Node'), object('right', 'Node')]),
      structure('Node', [object('next', 'Node'), ...extra]),
    ];
    expect(lines(diff(version({ name: 'id' }), version()))).toEqual([
      '! thing left.id: removed (also at further paths)',
      '! thing right.id: removed (also at further paths)',
      '! Node id: removed (also at further paths)',
    ]);
  });

  it('are not expanded, even to 2 to the power of 60 paths', () => {
    const version = (type) => [
      thing([object('root', 's0')]),
      ...Array.from({ length: 61 }, (_, level) => {
        const below = `s${level + 1}`;
        const fields = level === 60 ? [{ name: 'leaf', type }] : [object('a', below), object('b', below)];
        return structure(`s${level}`, fields, { generated: true });
      }),
    ];
    const changes = diff(version('string'), version('number'));
    expect(changes).toHaveLength(MAX_PATHS_PER_SHAPE);
    expect(changes[0]).toMatchObject({ field: `root.${'a.'.repeat(60)}leaf`, what: 'type', morePaths: true });
  });

  it('give the same changes whether shapes are shared or written out', () => {
    const fieldsAt = (depth) => {
      const leaf = fc.record({ type: fc.constantFrom('string', 'number'), required: fc.boolean() });
      const body =
        depth === 0
          ? leaf
          : fc.oneof(leaf, fc.record({ type: fc.constant('object'), fields: fieldsAt(depth - 1) }));
      return fc
        .dictionary(fc.constantFrom('a', 'b'), body, { minKeys: 1 })
        .map((byName) => Object.entries(byName).map(([name, rest]) => ({ name, ...rest })));
    };
    const entries = fc
      .tuple(fieldsAt(3), fieldsAt(3))
      .map(([one, two]) => [thing(one), thing(two, { name: 'other', outputs: one })]);
    const property = fc.property(entries, entries, (before, after) => {
      expect(diff(before, shareRepeatedShapes(before))).toEqual([]);
      expect(diff(shareRepeatedShapes(before), shareRepeatedShapes(after))).toEqual(diff(before, after));
    });
    fc.assert(property, { seed: 11, numRuns: 300 });
  });
});

describe('entries and catalogs', () => {
  it('lists entries that came, went or were deprecated', () => {
    const before = [thing([]), thing([], { kind: 'data-source' }), structure('Unused', [])];
    const after = [thing([], { deprecated: {} }), thing([], { name: '__proto__' })];
    expect(lines(diff(before, after))).toEqual([
      '__proto__: added',
      'thing: now deprecated',
      '! thing: removed',
      'Unused: removed',
    ]);
  });

  it('compares the address and the responses of an operation', () => {
    const version = (path, status, fields) => [
      {
        name: 'Get',
        kind: 'operation',
        http: { method: 'GET', path },
        responses: [{ status: '200', fields: [object('body', 'Body')] }, { status }],
      },
      structure('Body', fields),
    ];
    const changes = diff(version('/a', '404', []), version('/b', '410', [{ name: 'id', required: true }]), {
      dialect: 'http',
    });
    expect(lines(changes)).toEqual([
      '! Get: request: GET /a → GET /b',
      'Get 200 body.id: added (required)',
      'Get 404: removed',
      'Get 410: added',
      'Body id: added (required)',
    ]);
  });

  it('matches catalogs by id, unless each side has one', () => {
    const [one, two] = ['one', 'two'].flatMap((id) => views([thing([])], { id }));
    expect(diffCatalogs([one], [two])).toEqual([]);
    expect(diffCatalogs([one, two], [two])).toEqual([
      { catalog: 'one', kind: 'element', entry: 'thing', what: 'removed', breaking: true },
    ]);
  });
});
