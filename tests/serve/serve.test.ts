import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { catalogFiles } from '../support/catalog-files.ts';
import { startServing } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';

const source = temporaryFolder(catalogFiles([{ name: 'A.B', summary: { en: 'First.' } }]));
const out = temporaryFolder({ 'secret.txt': 'secret' });
let server;
let address;

beforeAll(async () => {
  server = await startServing([source, '--out', out, '--base', 'docs']);
  address = new URL(server.address);
});
afterAll(() => server.stop());

/** Sends the path as it is written, which `fetch` would not. */
async function request(path, headers = {}) {
  const [response] = await once(
    get({ host: address.hostname, port: address.port, path, headers }),
    'response',
  );
  return { status: response.statusCode, location: response.headers.location, body: await text(response) };
}

test('it serves the site under its base, on loopback', async () => {
  expect(address.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/docs\/$/);
  expect((await request('/docs/')).body).toContain('Demo');
  expect((await request('/')).location).toBe('/docs/');
  expect((await request('/docs/en/demo')).location).toBe('./demo/');
  expect(await request('/docs/no/such/page')).toMatchObject({
    status: 404,
    body: expect.stringContaining('Page not found'),
  });
});

test('it serves nothing outside the site', async () => {
  symlinkSync(join(out, 'secret.txt'), join(out, 'site/link.txt'));
  symlinkSync(join(out, 'secret.txt'), join(out, 'site/linked.html'));
  const paths = [
    '../secret.txt',
    '%2e%2e/secret.txt',
    '..%2fsecret.txt',
    '..%5csecret.txt',
    'link.txt',
    'linked',
    '.stackdex-files',
    '%2estackdex-files',
    '%',
    '%00',
  ];
  for (const path of paths) expect([400, 404], path).toContain((await request(`/docs/${path}`)).status);
  expect((await request('/docs/', { Host: 'elsewhere.test' })).status).toBe(403);
});

test('it keeps the last good site through a broken edit, and shows the next good one', async () => {
  const page = async () => (await request('/docs/en/demo/elements/A.B.html')).body;
  const entry = join(source, 'elements/0.json');
  writeFileSync(entry, '{ "name": ');
  await expect.poll(() => server.output, { timeout: 60_000 }).toContain('0.json');
  expect(await page()).toContain('First.');
  writeFileSync(entry, JSON.stringify({ name: 'A.B', kind: 'element', summary: { en: 'Second.' } }));
  await expect.poll(page, { timeout: 60_000 }).toContain('Second.');
});
