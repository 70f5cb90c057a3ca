import { afterAll, describe, expect, test } from 'vitest';
import { inWorkspace } from '../../../scripts/publish/output/workspace.ts';
import { writeFullText } from '../../../scripts/publish/search/full-text.ts';
import { searchIndexFiles } from '../../../scripts/publish/search/index-files.ts';
import { pagefindThread } from '../../../scripts/publish/search/pagefind-thread.ts';
import { prebuiltIndex } from '../../../scripts/publish/search/prebuilt-index.ts';
import { searchedPagesOf } from '../../../scripts/publish/search/searched-pages.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { catalogOf, demo } from '../../search/demo-catalog.ts';
import { publishedHashes } from '../../support/catalog-files.ts';
import { temporaryFolder } from '../../support/folders.ts';

describe("a package's index", () => {
  const files = Object.fromEntries(
    searchIndexFiles(searchedPagesOf([demo])).package.map(({ path, make }) => [path, make()]),
  );
  const opened = (catalog, changes = {}) => ({
    ...viewOf(catalog),
    packageFolder: temporaryFolder({ ...files, ...changes }),
  });

  test('is used for that package alone', () => {
    expect(prebuiltIndex([opened(demo)])?.data.names).toContain('gateway_ip');
    expect(prebuiltIndex([opened(demo), viewOf(catalogOf([], { id: 'other' }))])).toBeUndefined();
    expect(prebuiltIndex([opened(catalogOf(demo.entries.slice(1)))])).toBeUndefined();
  });

  test.each([{ rowTraits: [1] }, { traits: [] }, { names: null }])(
    'is passed over when damaged by %j',
    (damage) => {
      const index = JSON.stringify({ ...JSON.parse(files['search/index.json']), ...damage });
      expect(prebuiltIndex([opened(demo, { 'search/index.json': index })])).toBeUndefined();
    },
  );
});

describe('full text', () => {
  const pagefind = pagefindThread();
  afterAll(() => pagefind.close());
  const large = (firstSummary) =>
    catalogOf(
      Array.from({ length: 1000 }, (_, place) => ({
        kind: 'element',
        name: `demo_${place}`,
        summary: { en: place === 0 ? firstSummary : `Thing number ${place}.` },
      })),
      { languages: ['en'] },
    );
  async function build(catalog, out = temporaryFolder()) {
    await inWorkspace(out, async (workspace) => {
      await writeFullText(searchedPagesOf([catalog]), workspace, pagefind);
      workspace.commit();
    });
    const files = Object.entries(publishedHashes(out)).filter(([path]) => !path.endsWith('.stackdex-files'));
    return new Map(files.map(([path, hash]) => [path.replace('site/', ''), hash]));
  }

  test('after an edit differs in one part, and equals a cold build', async () => {
    const out = temporaryFolder();
    const before = await build(large('Before.'), out);
    const after = await build(large('After.'), out);
    expect(after).toEqual(await build(large('After.')));
    const parts = (paths) =>
      new Set(paths.filter((path) => path.startsWith('pagefind/')).map((path) => path.split('/')[1]));
    expect(parts([...after.keys()]).size).toBe(2);
    expect(parts([...after.keys()].filter((path) => before.get(path) !== after.get(path))).size).toBe(1);
    expect([...after.keys()].filter((path) => /ui|highlight/.test(path))).toEqual([]);
  });

  test('of a catalog without descriptions is only an empty list', async () => {
    const files = await build(catalogOf([{ kind: 'element', name: 'a', fields: [{ name: 'b' }] }]));
    expect([...files.keys()]).toEqual(['data/search/full-text.js']);
  });
});
