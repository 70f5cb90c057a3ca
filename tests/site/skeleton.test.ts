import { beforeAll, expect, test } from 'vitest';
import { loadSources } from '../../scripts/import/load-sources.ts';
import { fieldTree } from '../../src/catalog/field-tree.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { checkBlueprint } from '../../src/check/blueprint/check.ts';
import { checkModule } from '../../src/check/hcl/check.ts';
import { skeletonLines } from '../../src/site/skeleton/skeleton.ts';
import { corpusPath, hasShared } from '../support/corpus.ts';

function skeletons(catalog, kinds) {
  const view = viewOf(catalog);
  return catalog.entries
    .filter(({ kind }) => kinds.includes(kind))
    .flatMap((entry) =>
      ['minimal', 'full'].map((extent) =>
        skeletonLines(view.info.dialect, entry, fieldTree(view, entry).fields, extent)
          .map(({ before, key = '', after = '' }) => before + key + after)
          .join('\n'),
      ),
    );
}

// A skeleton's values are to be filled in. Its shape must already be right.
const shapeErrors = ({ findings }) =>
  findings.filter(
    ({ severity, rule }) => severity === 'error' && /syntax|unknown|missing|type|read-only|block-/.test(rule),
  );

let builtin;
beforeAll(async () => {
  builtin = (await loadSources(['builtin'])).catalogs;
});

test('every blueprint skeleton has the shape that the checker expects', () => {
  const aos = builtin.find(({ info }) => info.id === 'aos');
  const texts = skeletons(aos, ['element']).filter((text) => text.startsWith('node_templates'));
  expect(texts).toHaveLength(196);
  const errors = texts.flatMap((text) =>
    shapeErrors(
      checkBlueprint(
        { path: 'a.yaml', text: `tosca_definitions_version: huaweicloud_tosca_version_1_0\n${text}` },
        [viewOf(aos)],
      ),
    ),
  );
  expect(errors.map(({ message }) => message)).toEqual([]);
});

test('every request skeleton has a JSON body that parses', () => {
  const bodies = skeletons(
    builtin.find(({ info }) => info.id === 'rfs'),
    ['operation'],
  ).flatMap((text) => text.split('\n\n')[1] ?? []);
  expect(bodies.length).toBeGreaterThan(20);
  for (const body of bodies) expect(JSON.parse(body)).toBeTypeOf('object');
});

test.skipIf(!hasShared).each(['helm', 'huaweicloud'])(
  'every HCL skeleton of %s has the shape that the checker expects',
  async (name) => {
    const [catalog] = (await loadSources([corpusPath(name, 'schema.json')])).catalogs;
    const views = [viewOf(catalog)];
    const results = skeletons(catalog, ['element', 'data-source']).map((text) =>
      checkModule([{ path: 'a.tf', text }], views),
    );
    expect(results.every(({ checked }) => checked === 1)).toBe(true);
    expect(results.flatMap(shapeErrors).map(({ message }) => message)).toEqual([]);
  },
);
