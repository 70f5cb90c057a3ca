import { describe, expect, test } from 'vitest';
import { mergeCatalogs } from '../../src/catalog/merge.ts';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import type { Entry } from '../../src/catalog/model/entry.ts';

const catalog = (...entries: Partial<Entry>[]): Catalog => ({
  info: { formatVersion: 1, id: 'demo', title: { en: 'Demo' }, dialect: 'aos', languages: ['en'] },
  entries: entries.map((entry) => ({ name: 'Kiln', kind: 'element', ...entry })),
  guides: [],
  stacks: [],
});
const overlay = (...entries: Partial<Entry>[]) => ({
  ...catalog(...entries),
  info: { id: 'demo', overlay: true as const },
});
const merged = (earlier: Partial<Entry>, later: Partial<Entry>) =>
  mergeCatalogs(catalog(earlier), catalog(later)).catalog.entries[0];

describe('merging', () => {
  test('goes field by field, the later winning and languages combining', () => {
    expect(
      merged(
        { fields: [{ name: 'a', required: true, default: 1, description: { en: 'A' } }, { name: 'b' }] },
        { fields: [{ name: 'c' }, { name: 'a', required: false, description: { zh: '甲' } }] },
      )?.fields,
    ).toEqual([
      { name: 'a', required: false, default: 1, description: { en: 'A', zh: '甲' } },
      { name: 'b' },
      { name: 'c' },
    ]);
  });

  test('lets a complete table complete a partial one, and no other table', () => {
    const entry = merged(
      {
        coverage: { fields: 'partial', outputs: 'none' },
        fields: [{ name: 'a', type: 'string', inferred: true }],
      },
      { fields: [{ name: 'a', type: 'string' }] },
    );
    expect(entry).toEqual({
      name: 'Kiln',
      kind: 'element',
      coverage: { outputs: 'none' },
      fields: [{ name: 'a', type: 'string' }],
    });
  });

  test('never lets a fragment degrade a complete entry', () => {
    const whole = {
      summary: { zh: '整句。' },
      fields: [{ name: 'a', type: 'list(string)', description: { zh: '完整' } }],
    };
    const fragment = {
      coverage: { fields: 'partial' as const },
      summary: { zh: '整' },
      fields: [{ name: 'a', type: 'string', description: { zh: '完' } }],
    };
    expect(merged(whole, fragment)).toEqual(catalog(whole).entries[0]);
  });

  test('keeps a list that the later source cannot mark, and a disputed limit advisory', () => {
    const field = { name: 'a', type: 'list(string)', advisory: { values: ['x'] } };
    expect(
      merged(
        { fields: [field] },
        { unmarkedLists: true, fields: [{ name: 'a', type: 'string', constraints: { values: ['x'] } }] },
      )?.fields,
    ).toEqual([field]);
  });
});

describe('an overlay', () => {
  test('leaves coverage alone, and reports what it no longer matches', () => {
    const base = catalog({ coverage: { fields: 'partial' }, fields: [{ name: 'a' }] });
    const result = mergeCatalogs(
      base,
      overlay({ fields: [{ name: 'gone' }, { name: 'new', type: 'string' }] }, { name: 'Gone' }),
    );
    expect(result.catalog.info).toEqual(base.info);
    expect(result.catalog.entries).toMatchObject([
      { coverage: { fields: 'partial' }, fields: [{ name: 'a' }, { name: 'new' }] },
    ]);
    expect(result.unmatched.map(({ entry, field }) => field ?? entry.name)).toEqual(['Gone', 'gone']);
  });

  test('corrects one path through a shared structure, and no other', () => {
    const shape = { name: 'Shape', kind: 'structure' as const, fields: [{ name: 'x' }, { name: 'y' }] };
    const base = catalog(
      { fields: ['a', 'b'].map((name) => ({ name, type: 'object', structure: 'Shape' })) },
      shape,
    );
    const { entries } = mergeCatalogs(
      base,
      overlay({ fields: [{ name: 'a', fields: [{ name: 'y', required: true }] }] }),
    ).catalog;
    expect(entries[0]?.fields).toEqual([
      { name: 'a', type: 'object', fields: [{ name: 'x' }, { name: 'y', required: true }] },
      { name: 'b', type: 'object', structure: 'Shape' },
    ]);
    expect(entries[1]).toEqual(shape);
  });
});

describe('what a later source refutes', () => {
  const sample = (type: string) => ({ language: 'yaml', code: `type: HuaweiCloud.${type}` });
  const earlier = {
    ...catalog(
      { fields: [{ name: 'door', type: 'object', structure: 'Door' }], samples: [sample('Kiln')] },
      { name: 'Kiln.Shed', samples: [sample('Kiln.Shed')] },
      { name: 'Door', kind: 'structure', fields: [{ name: 'width', type: 'integer' }] },
    ),
    stacks: [{ name: 'all', title: { en: 'All' }, ...sample('Kiln') }],
    guides: [{ name: 'start', title: { en: 'Start' }, body: { en: sample('Kiln').code } }],
  };
  const excused = (width: object) => {
    const later = catalog({ name: 'Door', kind: 'structure', fields: [{ name: 'width', ...width }] });
    const { entries, stacks, guides } = mergeCatalogs(earlier, later).catalog;
    return [...entries.flatMap(({ samples = [] }) => samples), ...stacks, ...guides].map(
      ({ imported }) => imported ?? false,
    );
  };

  test('no longer fails the build in a sample that uses the changed entry', () => {
    expect(excused({ required: true })).toEqual([true, false, true, true]);
    expect(excused({ description: { zh: '宽度' } })).toEqual([false, false, false, false]);
  });

  test('includes an inferred relationship whose target it gives another kind', () => {
    const guesses = ['Shed', 'Yard'].map((target) => ({ kind: 'DependsOn', target, inferred: true }));
    const stated = { kind: 'ContainedIn', target: 'Shed' };
    expect(merged({ relationships: guesses }, { relationships: [stated] })?.relationships).toEqual([
      guesses[1],
      stated,
    ]);
  });
});
