import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { catalogFiles } from '../support/catalog-files.ts';
import { startServing } from '../support/cli.ts';
import { folderWith } from '../support/write-files.ts';

test('an open page follows each rebuild, also one that came while its tab was hidden', async ({ page }) => {
  const filesWith = (en) => catalogFiles([{ name: 'A.B', summary: { en } }]);
  const [source, out] = [folderWith(filesWith('First.')), folderWith({})];
  const server = await startServing([source, '--out', out]);
  const edit = async (summary) => {
    server.output = '';
    const [path, text] = Object.entries(filesWith(summary)).find(([, text]) => text.includes(summary));
    writeFileSync(join(source, path), text);
    await expect.poll(() => server.output).toContain('Wrote');
  };
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const listening = () => page.waitForResponse(/\.stackdex\/events$/);
  const lead = page.locator('.lead');
  try {
    await Promise.all([listening(), page.goto(`${server.address}en/demo/elements/A.B.html`)]);
    await Promise.all([listening(), edit('Second.')]);
    await expect(lead).toHaveText('Second.');

    await setHidden(true);
    await edit('Third.');
    await expect(lead).toHaveText('Second.');
    await setHidden(false);
    await expect(lead).toHaveText('Third.');
  } finally {
    await server.stop();
    for (const folder of [source, out]) rmSync(folder, { recursive: true });
  }
});
