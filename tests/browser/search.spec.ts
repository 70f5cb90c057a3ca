import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { demo } from '../search/demo-catalog.ts';
import { hostSite } from '../support/site.ts';
import { buildDemoSite, results, SUBNET_PAGE, searchFor, searchInput } from './demo-site.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const hostile = { name: 'demo_evil', fields: [{ name: MARKUP, description: { en: `Wombat ${MARKUP}` } }] };
const long = {
  name: 'demo_long',
  fields: Array.from({ length: 25 }, (_, place) => ({ name: `option_${place}` })),
};

let site;
let host;
test.beforeAll(async () => {
  site = buildDemoSite({ entries: [...demo.entries, hostile, long], sources: ['content/rfs'] });
  host = await hostSite(site.folder, '/docs/');
});
test.afterAll(async () => {
  await host.close();
  site.remove();
});
test.beforeEach(({ page }) => page.goto(host.url));

test('nothing of search loads before the box opens, and nothing ever from another host', async ({
  page,
  context,
}) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(host.url + SUBNET_PAGE, { waitUntil: 'networkidle' });
  expect(requests.filter((url) => /search|pagefind|offline/.test(url))).toEqual([]);
  await searchFor(page, 'quokka');
  await expect(results(page)).toContainText(['Getting started']);
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

test('keys and Enter, pressed while it loads, lead to the field in its opened tree', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/search/index.js', (route) => held.then(() => route.continue()));
  await page.keyboard.press('/');
  await page.keyboard.type('subnet dns server\n');
  release();
  await expect(page).toHaveURL(`${host.url}${SUBNET_PAGE}#dns.server`);
  await expect(page.locator(':target')).toBeInViewport();

  await page.goBack();
  await expect(searchInput(page)).toHaveValue('subnet dns server');
});

test('a result shows path, type, required and summary, and arrows choose another', async ({ page }) => {
  await searchFor(page, 'gateway_ip');
  await expect(results(page).first()).toHaveText(
    /demo_vpc_subnet\.gateway_ip\s+string\s+required\s+The address of the router\./,
  );
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('3 results');
  await page.keyboard.press('ArrowDown');
  await expect(searchInput(page)).toHaveAttribute(
    'aria-activedescendant',
    await results(page).nth(1).getAttribute('id'),
  );
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/data-sources\/demo_vpc_subnet\.html#gateway_ip$/);
});

test('a field of the open page is shown without loading it again', async ({ page }) => {
  await page.goto(host.url + SUBNET_PAGE);
  await page.evaluate(() => document.body.setAttribute('data-same', ''));
  await searchFor(page, 'dns server');
  await expect(page).toHaveURL(/\?q=dns\+server/);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${host.url}${SUBNET_PAGE}#dns.server`);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('[data-same] :target')).toBeInViewport();
});

test('a search and its filters have an address, which Escape clears', async ({ page }) => {
  await searchFor(page, 'subnet');
  await page.getByLabel('Service', { exact: true }).selectOption('Containers');
  await expect(page).toHaveURL(`${host.url}?q=subnet&service=Containers`);
  await page.reload();
  await expect(page.locator('.search-path')).toHaveText(['demo_node_pool.subnet_id']);

  await page.getByLabel('Kind').selectOption('data-source');
  await page.getByRole('button', { name: 'Search without filters' }).click();
  await expect(results(page).first()).toContainText('demo_vpc_subnet');
  await page.getByLabel('Catalog', { exact: true }).selectOption('rfs');
  await expect(page.getByRole('dialog')).not.toContainText('demo_vpc_subnet');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(host.url);
});

test('the backdrop closes the box, and a selection dragged onto it does not', async ({ page }) => {
  await searchFor(page, 'vpc');
  await expect(results(page).first()).toBeVisible();
  await searchInput(page).hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(5, 300);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a long list grows by keyboard', async ({ page }) => {
  await searchFor(page, 'long option');
  await expect(results(page).nth(10)).toHaveText('Show more (15 left)');
  for (let step = 0; step < 10; step++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.locator('.search-path')).toHaveCount(25);
  await expect(page.getByRole('option', { selected: true }).last()).toContainText('option_10');
});

test('full text lands on the field that has the words', async ({ page }) => {
  await searchFor(page, 'resolver lookup');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${host.url}${SUBNET_PAGE}#dns.server`);
});

test('after a good answer, full text is offered, and follows in the same list', async ({ page }) => {
  await searchFor(page, 'stack');
  await expect(results(page).first()).toBeVisible();
  await page.getByRole('option', { name: 'Search descriptions and guides too' }).waitFor();
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(
    page.getByRole('group', { name: 'In descriptions and guides' }).locator('mark').first(),
  ).toContainText(/stack/i);
});

test('a Chinese input method is left alone until it commits', async ({ page }) => {
  await page.goto(`${host.url}zh/index.html`);
  await searchFor(page, 'vpc');
  await expect(results(page).first()).toContainText('demo_vpc');
  await searchInput(page).selectText();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'anquanzu', selectionStart: 8, selectionEnd: 8 });
  for (const key of ['ArrowDown', 'Enter', 'Escape'])
    await searchInput(page).dispatchEvent('keydown', { key, isComposing: true });
  await expect(results(page).first()).toHaveAttribute('aria-selected', 'true');
  await expect(results(page).first()).toContainText('demo_vpc');

  await session.send('Input.insertText', { text: '安全组' });
  await expect(results(page).first()).toContainText('创建安全组，控制流量。');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${host.url}zh/demo/elements/demo_secgroup.html`);
});

test('Chinese full text follows a long list, and the field of a match is not listed twice', async ({
  page,
}) => {
  await page.goto(`${host.url}zh/index.html?q=执行计划`);
  await expect(results(page).nth(10)).toContainText('显示更多');
  await results(page).nth(10).scrollIntoViewIfNeeded();
  await expect(page.getByRole('group', { name: '说明和指南' }).locator('mark').first()).toHaveText(
    /执行|计划/,
  );
  await searchInput(page).fill('域名解析');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('1 条结果');
  await expect(page.locator('.search-path')).toHaveText(['demo_vpc_subnet.dns.server']);
});

test('markup in a query, a name or a description stays text', async ({ page }) => {
  for (const query of [MARKUP, 'wombat', `${MARKUP} nowhere`]) {
    await page.goto(`${host.url}?q=${encodeURIComponent(query)}`);
    await expect(page.getByRole('dialog')).toContainText(MARKUP);
    await expect(page.locator('dialog img')).toHaveCount(0);
  }
});

test('a failed load is reported, and tried again', async ({ page }) => {
  await page.route('**/search/index.js', (route) => route.abort());
  await searchFor(page, 'vpc');
  await expect(page.getByRole('alert')).toHaveText('Search could not be loaded.');
  await page.unroute('**/search/index.js');
  await page.keyboard.press('Control+k');
  await expect(results(page).first()).toContainText('demo_vpc');
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 375],
] as const) {
  test(`the box passes axe, ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 700 });
    for (const [query, shown] of [
      ['', 'Type a full path'],
      ['id', 'Show more'],
      ['quokka', 'Mind the'],
      ['zzzqqq', 'Nothing'],
    ]) {
      await searchFor(page, query);
      await expect(page.getByRole('dialog')).toContainText(shown);
      expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
    }
  });
}
