import { beforeAll, describe, expect, test } from 'vitest';
import { queryDrawer } from '../../scripts/bench/search-queries.ts';
import { loadSources } from '../../scripts/import/load-sources.ts';
import { openSearch } from '../../scripts/publish/search/open-search.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { corpusPath, hasShared } from '../support/corpus.ts';

describe.skipIf(!hasShared)('on the Huawei Cloud provider, the right field is first', () => {
  let draw;
  let find;
  beforeAll(async () => {
    const view = viewOf((await loadSources([corpusPath('huaweicloud')])).catalogs[0]);
    draw = queryDrawer(view);
    find = openSearch([view]);
  });

  test.each([
    ['full path', 1],
    ['unique name', 1],
    ['words of entry and path', 0.96],
    ['those words shuffled', 0.96],
    ['words of entry and name', 0.96],
    ['unique name with a typo', 0.9],
  ])('for a share of queries by %s of at least %d', (kind, share) => {
    for (const seed of [11, 222, 3333]) {
      const queries = draw(kind, seed, 250);
      const wrong = queries.filter(({ query, isRight }) => !isRight(find(query, { limit: 1 })[0]));
      expect(
        1 - wrong.length / queries.length,
        wrong.map(({ query }) => query).join('\n'),
      ).toBeGreaterThanOrEqual(share);
    }
  });
});
