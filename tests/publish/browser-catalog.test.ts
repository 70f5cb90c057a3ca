import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { browserCatalogFiles } from '../../scripts/publish/browser-catalog/browser-catalog-files.ts';
import { made } from '../../scripts/publish/output-file.ts';
import { entryKey, viewOf } from '../../src/catalog/view.ts';
import { planBlueprint } from '../../src/check/blueprint/plan.ts';
import { indexPath } from '../../src/client/catalog/files.ts';
import { LazyCatalog, settle } from '../../src/client/catalog/lazy-catalog.ts';
import { aos, BLUEPRINT } from '../client/editor/catalogs.ts';

function publish(catalog, sizeOf = (entry) => JSON.stringify(entry).length) {
  const entryFiles = new Map(
    catalog.entries.map((entry) => [
      entryKey(catalog.info.id, entry.kind, entry.name),
      { size: sizeOf(entry) },
    ]),
  );
  const files = browserCatalogFiles([catalog], entryFiles, '').map(made);
  const scope = { stackdexData: {} };
  runInNewContext(files.map(({ content }) => content).join(''), scope);
  const loaded = [];
  const load = async (path) => {
    loaded.push(path);
    return scope.stackdexData[path];
  };
  const catalogs = (scope.stackdexData[indexPath('aos')] ?? []).map((index) => new LazyCatalog(index, load));
  return { files, data: scope.stackdexData, loaded, catalogs };
}

test('a plan from shards equals one from the whole catalog, and loads only what it uses', async () => {
  const { catalogs, loaded } = publish(aos);
  const file = { path: 'b.yaml', text: BLUEPRINT.replace('SSD', 'SSE') };
  const plan = await settle(catalogs, () => planBlueprint(file, catalogs));
  expect(plan).toEqual(planBlueprint(file, [viewOf(aos)]));
  expect(plan.findings.map(({ nearMatch }) => nearMatch)).toContain('SSD');
  expect(loaded).toEqual(['Box', 'Net', 'Disk'].map((service) => `catalog/boxes/${service}.1.js`));
});

test('a list of names, services and summaries needs no shard', async () => {
  const { catalogs, loaded } = publish(aos);
  expect((await catalogs[0].list('element', 'en'))[1]).toEqual({
    name: 'Net.Network',
    service: 'Net',
    summary: 'A network.',
  });
  expect(loaded).toEqual(['catalog/boxes/summaries/en.js']);
  expect(catalogs[0].get('element', 'Net.Network')).toBeUndefined();
});

test('a shard of another build is an error, and no endless loop', async () => {
  const { catalogs, data } = publish(aos);
  data['catalog/boxes/Net.1.js'] = [];
  await expect(settle(catalogs, () => catalogs[0].get('element', 'Net.Network'))).rejects.toThrow(
    'out of date',
  );
});

test('any service name makes a file of its own inside the folder', async () => {
  const services = ['../up', '__proto__', 'WAF', 'waf', 'WAF.1', 'summaries', "it's"];
  const entries = services.map((service) => ({ kind: 'element', name: service, service }));
  const { files, catalogs } = publish({ info: aos.info, entries });
  const paths = files.map(({ path }) => path.toLowerCase());
  expect(new Set(paths).size).toBe(paths.length);
  expect(paths.filter((path) => path.includes('..'))).toEqual([]);
  expect(await settle(catalogs, () => services.map((name) => catalogs[0].get('element', name)))).toEqual(
    entries,
  );
});

test('a very large catalog gets larger shards, not more', () => {
  const entries = Array.from({ length: 5000 }, (_, index) => ({ kind: 'element', name: `E${index}` }));
  expect(publish({ info: aos.info, entries }, () => 30_000).files.length).toBeLessThan(700);
});

test('a catalog that no template can use gets no files', () => {
  expect(publish({ ...aos, info: { ...aos.info, dialect: 'http' } }).files).toEqual([]);
});
