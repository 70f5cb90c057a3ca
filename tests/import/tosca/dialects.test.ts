import { expect, test } from 'vitest';
import { sourceAt } from '../../../scripts/import/locate-sources.ts';
import { toscaImporter } from '../../../scripts/import/tosca/importer.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { importFiles } from '../definitions/imported.ts';

const box = (body) => `tosca_definitions_version: alien_dsl_2_0_0\nnode_types:\n  shop.Box:${body}`;
const read = (body) => importFiles(toscaImporter, { 'types.yml': box(body) });

test("keys beside a requirement's or artifact's name belong to it", async () => {
  const { entry } = await read(`
    requirements:
      - shelf: shop.Shelf
        type: shop.StandsOn
        capability: top
      - light: shop.Light
        relationship: shop.Needs
        occurrences: [0, 1]
      - air: {type: shop.Air, lower_bound: 0, upper_bound: unbounded}
    artifacts:
      - label: label.txt
        type: shop.Paper`);
  expect(entry('shop.Box').relationships).toEqual([
    {
      kind: 'StandsOn',
      target: 'shop.Shelf',
      name: 'shelf',
      description: { en: 'Needs the capability `top`.' },
    },
    { kind: 'Needs', target: 'shop.Light', name: 'light', description: { en: 'Occurrences: `0` to `1`.' } },
    {
      kind: 'Requires',
      target: 'shop.Air',
      name: 'air',
      description: { en: 'Occurrences: `0` to `unbounded`.' },
    },
  ]);
  expect(entry('shop.Box').notes[0].body.en).toBe('- `label` (`shop.Paper`): `label.txt`');
});

test("capitalised types, passwords and an entry's description are read", async () => {
  const { entry } = await read(`
    properties:
      pin: {type: Integer, password: true}
      tags: {type: list, entry_schema: {type: String, description: A word.}}
      items: {type: List}
data_types:
  List: {properties: {head: {type: string}}}`);
  expect(entry('shop.Box').coverage).toBeUndefined();
  expect(entry('shop.Box').fields).toMatchObject([
    { type: 'integer', sensitive: true },
    { type: 'list(string)', description: { en: 'A word.' } },
    { structure: 'List' },
  ]);
});

test('a library with no version is recognised, and imported by a name in angle brackets', async () => {
  const base = 'node_types:\n\n  # The root.\n  shop.Base:\n    properties:\n      id: {type: string}\n';
  expect(toscaImporter.recognizes(sourceAt(temporaryFolder({ 'base.yml': base })))).toBe(true);
  const main = box('\n    derived_from: shop.Base\nimports:\n  - base: <base.yml>');
  const { field, skipped } = await importFiles(
    toscaImporter,
    { 'base.yml': base, 'main.yml': main },
    'main.yml',
  );
  expect(field('shop.Box', 'id').type).toBe('string');
  expect(skipped).toEqual([]);
});
