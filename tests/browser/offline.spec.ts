import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import sirv from 'sirv';
import { demo } from '../search/demo-catalog.ts';
import { buildDemoSite, results, SUBNET_PAGE, searchFor } from './demo-site.ts';

const OLD_PAGE = 'en/demo/elements/demo_secgroup.html';
const NEW_PAGE = 'en/demo/elements/demo_lighthouse.html';

let first;
let second;
test.beforeAll(() => {
  first = buildDemoSite({ args: ['--zip'] });
  const kept = demo.entries.filter(({ name }) => name !== 'demo_secgroup');
  second = buildDemoSite({
    entries: [...kept, { name: 'demo_lighthouse', summary: { en: 'Warns mariners.' } }],
  });
});
test.afterAll(() => {
  first.remove();
  second.remove();
});

/** A host whose sites, by base path, can be replaced, and which can lose files and drop `.html` as some do. */
async function startHost(sites, { redirects = false } = {}) {
  const host = {
    sites,
    missing: [] as string[],
    requested: [] as string[],
    url: '',
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, 'http://localhost');
    const base = Object.keys(host.sites).findLast((prefix) => pathname.startsWith(prefix));
    const path = pathname.slice(base?.length);
    host.requested.push(path);
    if (!base || host.missing.includes(path)) return response.writeHead(404).end();
    if (redirects && path.endsWith('.html')) {
      return response.writeHead(308, { location: pathname.replace(/(index)?\.html$/, '') + search }).end();
    }
    request.url = `/${path}`;
    return sirv(host.sites[base].folder, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}`;
  return host;
}

const footer = (page) => page.locator('[data-offline]');

async function save(page, url, outcome = /Available offline: \d+ files, [\d.]+ MB/) {
  await page.goto(url);
  await page.getByRole('button', { name: 'Make available offline' }).click();
  await expect(footer(page)).toContainText(outcome);
}

async function expectPage(page, url, heading) {
  await page.goto(url);
  await expect(page.locator('h1')).toHaveText(heading);
}

function unzip(site) {
  const zip = readdirSync(site.out).find((name) => name.endsWith('.zip'));
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(site.out, zip))))) {
    mkdirSync(dirname(join(site.out, 'un zipped', path)), { recursive: true });
    writeFileSync(join(site.out, 'un zipped', path), bytes);
  }
  return `${pathToFileURL(join(site.out, 'un zipped'))}/`;
}

for (const way of ['folder', 'zip']) {
  test(`the ${way}, opened from disk, has field search`, async ({ page }) => {
    const root = way === 'zip' ? unzip(first) : first.fileUrl;
    await page.goto(`${root}index.html`);
    await expect(footer(page)).toBeEmpty();
    for (const query of ['安全组', 'firewall']) {
      await searchFor(page, query);
      await expect(results(page)).toContainText(['A firewall.']);
    }
    await searchFor(page, 'subnet dns server');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`${root}${SUBNET_PAGE}#dns.server`);
    await expect(page.locator(':target')).toBeInViewport();
  });
}

for (const redirects of [false, true]) {
  test(`a saved site in a subfolder works with the server stopped${redirects ? ', from a host that drops .html' : ''}`, async ({
    page,
  }) => {
    const host = await startHost({ '/docs/': first }, { redirects });
    await save(page, `${host.url}/docs/`);
    expect((await new AxeBuilder({ page }).include('[data-offline]').analyze()).violations).toEqual([]);
    host.stop();

    await expectPage(
      page,
      `${host.url}/docs/${OLD_PAGE.replace('.html', redirects ? '' : '.html')}`,
      'demo_secgroup',
    );
    await expect(footer(page)).toContainText('Available offline');
    for (const [query, found] of [
      ['quokka', 'Getting started'],
      ['网关', 'gateway_ip'],
      ['maxPod', 'maxPodCount'],
    ]) {
      await searchFor(page, query);
      await expect(results(page).first()).toContainText(found);
    }
    await page.keyboard.press('Enter');
    await expect(page.locator('h1')).toHaveText('demo_node_pool');
  });
}

test('a missing file is reported, the rest works, and resuming fetches only that file', async ({ page }) => {
  const host = await startHost({ '/': first });
  host.missing = [OLD_PAGE];
  const total = JSON.parse(readFileSync(join(first.folder, 'offline/manifest.json'), 'utf8')).files.length;
  await save(page, host.url, new RegExp(`Only ${total - 1} of ${total} files are stored`));
  Object.assign(host, { missing: [], requested: [] });
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(footer(page)).toContainText('Available offline');
  expect(host.requested.filter((path) => !/^offline\/|service-worker/.test(path))).toEqual([OLD_PAGE]);
});

test('progress is shown, and a download carries on from the next page', async ({ page, context }) => {
  const host = await startHost({ '/': first });
  await context.route(`**/${OLD_PAGE}?*`, () => undefined, { times: 1 });
  await save(page, host.url, /[\d.]+ MB of [\d.]+ MB/);
  await expect.poll(() => host.requested).toContain(SUBNET_PAGE);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.goto(`${host.url}/${SUBNET_PAGE}`);
  await expect(footer(page)).toContainText('Available offline');
});

test('a new deployment replaces the copy whole, or not at all', async ({ page }) => {
  const host = await startHost({ '/': first });
  await save(page, host.url);
  Object.assign(host, { sites: { '/': second }, missing: ['zh/index.html', NEW_PAGE], requested: [] });
  await page.reload();
  await expect(footer(page)).toContainText('the earlier copy is still in use');
  await expectPage(page, `${host.url}/${OLD_PAGE}`, 'demo_secgroup');

  host.missing = [];
  await page.goto(host.url);
  await page.getByRole('button', { name: 'Reload' }).click();
  expect(host.requested).not.toContain('assets/search.js');
  host.stop();
  await expectPage(page, `${host.url}/${NEW_PAGE}`, 'demo_lighthouse');
  await searchFor(page, 'mariners');
  await expect(results(page)).toContainText(['demo_lighthouse']);
  expect((await page.goto(`${host.url}/${OLD_PAGE}`)).status()).toBe(404);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

test('two sites on one origin keep their own copies, even one inside the other', async ({ page }) => {
  const host = await startHost({ '/': first, '/inner/': second });
  await save(page, host.url);
  await save(page, `${host.url}/inner/`);
  await page.goto(host.url);
  await page.getByRole('button', { name: 'Remove offline copy' }).click();
  await expect(page.getByRole('button', { name: 'Make available offline' })).toBeFocused();
  host.stop();
  await expectPage(page, `${host.url}/inner/${NEW_PAGE}`, 'demo_lighthouse');
  expect((await page.evaluate(() => caches.keys())).filter((name) => !name.includes('/inner/'))).toEqual([]);
  await expect(page.goto(`${host.url}/${OLD_PAGE}`)).rejects.toThrow();
});
