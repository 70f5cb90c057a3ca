import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { aos, terraform } from '../client/editor/catalogs.ts';
import { catalogFiles } from '../support/catalog-files.ts';
import { buildSite, hostSite } from '../support/site.ts';

export const PLAYGROUND = 'en/playground.html';

/** `roots` has the addresses of one small site, built once for each worker. */
export const test = base.extend({
  roots: [
    async ({ browserName: _ }, use) => {
      const sources = mkdtempSync(join(tmpdir(), 'stackdex-playground-'));
      for (const { info, entries } of [aos, terraform]) {
        for (const [path, text] of Object.entries(catalogFiles(entries, info))) {
          mkdirSync(dirname(join(sources, info.id, path)), { recursive: true });
          writeFileSync(join(sources, info.id, path), text);
        }
      }
      const site = buildSite([sources]);
      const host = await hostSite(site.folder, '/docs/');
      await use({ served: host.url, disk: site.fileUrl });
      await host.close();
      site.remove();
      rmSync(sources, { recursive: true });
    },
    { scope: 'worker' },
  ],
  async page({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const editor = (page) => page.locator('.cm-content');
export const click = (page, name) => page.getByRole('button', { name, exact: true }).click();

export async function replaceText(page, text) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Download')]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export async function drop(page, ...files: [name: string, bytes: Buffer][]) {
  const encoded = files.map(([name, bytes]) => [name, bytes.toString('base64')]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, base64] of all)
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    return transfer;
  }, encoded);
  await editor(page).dispatchEvent('drop', { dataTransfer });
}
