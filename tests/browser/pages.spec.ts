import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { globSync } from 'tinyglobby';
import { buildSite, hostSite } from '../support/site.ts';

let site;
let host;
test.beforeAll(async () => {
  site = buildSite(['builtin', '--since', 'content/aos', '--base', '/docs/']);
  host = await hostSite(site.folder, '/docs/');
});
test.afterAll(async () => {
  await host.close();
  site.remove();
});

const SERVER = 'en/aos/elements/ECS.CloudServer.html';
const KINDS_OF_PAGE = [
  'index.html',
  '404.html',
  'en/changes.html',
  'en/aos/index.html',
  'zh/aos/services/VPC.html',
  SERVER,
  'zh/aos/elements/ServiceStage.Job.html',
  'en/aos/structures/ECS.NICS.html',
  'en/aos/functions/concat.html',
  'zh/rfs/operations/CreateStack.html',
];
const withTopics = () => [
  ...KINDS_OF_PAGE,
  ...['en/aos/guides/*.html', 'en/aos/stacks/*.html', 'zh/rfs/guides/*state*.html'].map(
    (pattern) => globSync(pattern, { cwd: site.folder }).sort()[0],
  ),
];

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing on any kind of page, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const path of withTopics()) {
      expect((await page.goto(host.url + path)).status(), path).toBe(200);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          path,
        )
        .toEqual([]);
    }
  });
}

test('no page overflows at 375 px', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  for (const path of new Set([
    ...withTopics(),
    ...globSync('en/*/{guides,elements}/*.html', { cwd: site.folder }),
  ])) {
    await page.goto(host.url + path);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(375);
  }
});

test('an entry page loads under 15 KB of script, and nothing from elsewhere', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(site.fileUrl + SERVER, { waitUntil: 'networkidle' });
  expect(requests.filter((url) => !url.startsWith(site.fileUrl))).toEqual([]);
  const sizes = requests
    .filter((url) => url.endsWith('.js'))
    .map((url) => gzipSync(readFileSync(fileURLToPath(url))).length);
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeLessThan(15_000);
});

test('the tree filters, shows required fields alone, folds, and opens at an anchor', async ({ page }) => {
  await page.goto(site.fileUrl + SERVER);
  const field = (path) => page.locator(`[id="${path}"] > .field`);
  await page.getByPlaceholder('Filter fields').fill('subnetid');
  await expect(field('nics.subnetId')).toBeVisible();
  await expect(field('imageId')).toBeHidden();
  await page.getByPlaceholder('Filter fields').fill('zzz');
  await expect(page.getByText('No field matches.')).toBeVisible();
  await page.getByPlaceholder('Filter fields').clear();
  await page.getByLabel('Required only').check();
  await expect(field('imageId')).toBeVisible();
  await expect(field('mountedVolumes')).toBeHidden();
  await page.getByLabel('Required only').uncheck();
  await page.locator('[data-field-tree] summary').first().click();
  await page.getByRole('button', { name: 'Expand all' }).click();
  await page.getByRole('button', { name: 'Collapse all' }).click();
  await expect(field('nics.subnetId')).toBeHidden();
  await page.goto(`${site.fileUrl}${SERVER}#nics.subnetId`);
  await expect(field('nics.subnetId')).toBeInViewport();
});

test('a path and a skeleton can be copied', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${host.url}${SERVER}#nics.subnetId`);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.locator('[id="nics.subnetId"] > .field').hover();
  await page.getByRole('button', { name: 'Copy path' }).click();
  await expect.poll(clipboard).toBe('nics.subnetId');
  await page.locator('.skeleton[open]').getByRole('button', { name: 'Copy' }).click();
  await expect
    .poll(clipboard)
    .toMatch(/^node_templates:\n {2}example:\n {4}type: HuaweiCloud\.ECS\.CloudServer\n/);
});

test('the language switch keeps the page and anchor, and the theme lasts', async ({ page }) => {
  await page.goto(`${host.url}${SERVER}#nics.subnetId`);
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL(`${host.url}zh/aos/elements/ECS.CloudServer.html#nics.subnetId`);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 19, 24)');
});

test('print leaves out the navigation and opens what is folded', async ({ page }) => {
  await page.goto(site.fileUrl + SERVER);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.sidebar')).toBeHidden();
  expect((await page.locator('.skeleton:not([open])').boundingBox()).height).toBeGreaterThan(300);
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('pages read and link, and show no dead control', async ({ page }) => {
    await page.goto(`${site.fileUrl}index.html`);
    await page.getByRole('link', { name: 'Huawei Cloud AOS' }).click();
    await page.getByRole('link', { name: 'ECS.CloudServer' }).click();
    await expect(page.locator('[id="vpcId"]')).toBeVisible();
    await expect(page.locator('button:visible')).toHaveCount(0);
  });
});
