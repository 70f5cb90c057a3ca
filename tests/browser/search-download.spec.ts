import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { corpusPath, hasShared } from '../support/corpus.ts';
import { buildSite, hostSite } from '../support/site.ts';
import { results } from './demo-site.ts';

const BUDGET = 400_000;

test('on the Huawei Cloud provider, a first search for a field downloads under 400 KB', async ({
  browser,
}) => {
  test.skip(!hasShared, 'It needs the corpus.');
  test.slow();
  const site = buildSite([corpusPath('huaweicloud')]);
  const host = await hostSite(site.folder);
  try {
    for (const query of ['huaweicloud_vpc_subnet.gateway_ip', 'subnet gateway ip', 'name', 'gatewya_ip']) {
      const page = await browser.newPage();
      await page.goto(host.url, { waitUntil: 'networkidle' });
      const paths: string[] = [];
      page.context().on('request', (request) => paths.push(new URL(request.url()).pathname));
      await page.keyboard.press('/');
      await page.keyboard.type(query);
      await expect(results(page).first().locator('.search-summary')).not.toBeEmpty();
      await expect(results(page).last()).toHaveText('Search descriptions and guides too');
      const bytes = paths.reduce(
        (sum, path) => sum + gzipSync(readFileSync(join(site.folder, path))).length,
        0,
      );
      expect(bytes, query).toBeLessThan(BUDGET);
      await page.close();
    }
  } finally {
    await host.close();
    site.remove();
  }
});
