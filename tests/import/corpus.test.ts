import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { writeCatalogs } from '../../scripts/import/folder/write-folder.ts';
import { loadSources } from '../../scripts/import/load-sources.ts';
import { findField } from '../../src/catalog/lookup.ts';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import { kindFolder } from '../../src/catalog/urls.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { corpusPath, hasShared, sharedPath } from '../support/corpus.ts';
import { temporaryFolder } from '../support/folders.ts';

async function load(folder: string) {
  const { catalogs, report } = await loadSources([corpusPath(folder)]);
  const catalog = catalogs[0] as Catalog;
  const view = viewOf(catalog);
  const field = (operation: string, path: string) =>
    findField(view, view.get('operation', operation)?.fields, path);
  return { catalog, report, view, field };
}

describe.skipIf(!hasShared)('real references', () => {
  test.each([
    ['helm', 'yaml'],
    ['huaweicloud', 'json'],
    ['tosca/oasis-simple-1.3', 'yaml'],
    ['tosca/indigo', 'yaml'],
    ['help-centre/aos-api', 'yaml'],
    ['help-centre/ecs-api', 'yaml'],
    ['help-centre/result-lists', 'yaml'],
  ] as const)('%s is the same after being written as %s and loaded', async (folder, format) => {
    const { catalog } = await load(folder);
    const out = temporaryFolder();
    writeCatalogs([catalog], out, format);
    expect((await loadSources([out])).catalogs).toEqual([catalog]);
  });

  test('Chinese API pages in Markdown', async () => {
    const { catalog, view, field, report } = await load('help-centre/aos-api');
    expect(catalog.info).toMatchObject({ id: 'aos-api', dialect: 'http', languages: ['zh'] });
    expect(view.names('operation')).toHaveLength(8);
    expect(view.get('operation', '删除堆栈')?.http).toEqual({
      method: 'DELETE',
      path: '/v2/stacks/{stack_id}',
    });
    expect(field('删除堆栈', 'force')).toMatchObject({ in: 'query', required: false });
    expect(field('创建堆栈', 'action_parameters.timeout')).toMatchObject({
      default: 60,
      advisory: { min: 0, max: 1440 },
    });
    expect(view.get('operation', '创建堆栈')?.responses?.[0]).toMatchObject({
      status: '201',
      fields: { length: 18 },
    });
    expect(report.read).toHaveLength(8);
  });

  test('English API pages in HTML', async () => {
    const { view, field, report } = await load('help-centre/ecs-api');
    expect([view.names('operation').length, view.names('structure').length]).toEqual([4, 13]);
    const unplaced = view.get('structure', 'resource_tag (Adding Tags to an ECS in a Batch (Discarded))');
    expect(unplaced?.fields).toMatchObject([{ name: 'key' }, { name: 'value' }]);
    expect(field('Creating an ECS', 'server.publicip.eip.bandwidth.size')).toMatchObject({
      type: 'integer',
      required: true,
    });
    expect(field('Starting ECSs in a Batch', 'os-start.servers')?.type).toBe('list(object)');
    expect(report.skipped.map(({ message }) => message)).toContainEqual(
      expect.stringContaining('resource_tag'),
    );
  });

  test('result lists give partial entries that agree with the known facts', async () => {
    const { catalog } = await load('help-centre/result-lists');
    const withFields = catalog.entries.filter(({ fields }) => fields?.length);
    expect(withFields.length).toBeGreaterThanOrEqual(20);
    expect(catalog.entries.filter(({ deprecated }) => deprecated)).toHaveLength(6);
    const factNames = { values: 'valid_values', min: 'min', max: 'max', maxLength: 'max_length' };
    for (const { kind, name, fields = [], coverage } of withFields) {
      expect(coverage?.fields).toBe('partial');
      const facts = parse(readFileSync(sharedPath('aos-facts', kindFolder(kind), `${name}.yaml`), 'utf8'));
      for (const field of fields) {
        const fact = facts.properties.find((property: { name: string }) => property.name === field.name);
        expect(fact, `${name}.${field.name}`).toBeDefined();
        const item = field.structure ?? field.typeName ?? field.type?.replace('map(any)', 'dict');
        const limits = Object.entries(factNames).map(([key, factName]) => [
          field.advisory?.[key as keyof typeof factNames],
          fact.constraints?.[factName],
        ]);
        for (const [own, known] of [
          [field.required, fact.required],
          [field.default, fact.default],
          [item, fact.type],
          ...limits,
        ]) {
          if (own !== undefined && known !== undefined) expect(own, `${name}.${field.name}`).toEqual(known);
        }
      }
    }
  });
});
