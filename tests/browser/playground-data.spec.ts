import { expect } from '@playwright/test';
import { shareFragment } from '../../src/client/playground/share-link.ts';
import { BLUEPRINT, MODULE } from '../client/editor/catalogs.ts';
import { click, downloaded, drop, editor, PLAYGROUND, replaceText, test } from './playground-support.ts';

const notices = (page) => page.locator('.notices');

for (const where of ['served', 'disk']) {
  test(`${where}: two tabs keep their own drafts through a reload`, async ({ page, context, roots }) => {
    await page.goto(roots[where] + PLAYGROUND);
    await replaceText(page, '# first');
    const other = await context.newPage();
    await other.goto(roots[where] + PLAYGROUND);
    await expect(editor(other)).toHaveText('# first');
    await replaceText(other, '# second');
    await page.reload();
    await expect(editor(page)).toHaveText('# first');
    await replaceText(page, '# first again');
    await other.reload();
    await expect(editor(other)).toHaveText('# second');

    await click(other, 'Drafts');
    await expect(other.locator('.draft')).toHaveText([/^# first again/, /^# second/]);
    await other.getByRole('button', { name: 'Delete' }).last().click();
    await click(other, 'Delete for good');
    await expect(other.locator('.draft')).toHaveCount(1);
    await other.locator('.draft').click();
    await expect(editor(other)).toHaveText('# first again');
  });
}

test('an edited sample comes back after a reload, until it is reset', async ({ page, roots }) => {
  await page.goto(`${roots.disk}en/demo/elements/demo_server.html`);
  await click(page, 'Edit and run');
  await replaceText(page, '# mine');
  await page.reload();
  await click(page, 'Edit and run');
  await expect(editor(page)).toHaveText('# mine');
  await expect(notices(page)).toContainText('Your earlier edit is back');
  await click(page, 'Reset');
  expect((await downloaded(page)).text).toBe(MODULE);
  await click(page, 'Close');
  await expect(page.getByRole('button', { name: 'Edit and run' })).toBeFocused();
});

test('values typed for inputs are neither stored nor shared', async ({ page, context, roots }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(roots.served + PLAYGROUND);
  await page.getByLabel(/^secret/).fill('hunter2');
  await expect(page.getByLabel(/^secret/)).toHaveAttribute('type', 'password');
  const text = `${BLUEPRINT}# mine`;
  await replaceText(page, text);
  await click(page, 'Share link');
  await expect(notices(page)).toContainText('The link is copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    roots.served + PLAYGROUND + shareFragment({ syntax: 'yaml', text }),
  );
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
  expect(kept).toContain('# mine');
  expect(kept + (await page.content())).not.toContain('hunter2');
  await page.reload();
  await expect(page.getByLabel(/^secret/)).toHaveValue('');
});

test('a link keeps the earlier draft, and edits to it survive a reload and a change of language', async ({
  page,
  roots,
}) => {
  await page.goto(roots.served + PLAYGROUND);
  await replaceText(page, '# earlier');
  await page.goto(roots.served + PLAYGROUND + shareFragment({ syntax: 'hcl', text: '# linked' }));
  await expect(editor(page)).toHaveText('# linked');
  await replaceText(page, '# edited');
  await page.locator('[data-language-switch]').click();
  await expect(page.getByRole('heading', { name: '演练场' })).toBeVisible();
  await page.reload();
  await expect(editor(page)).toHaveText('# edited');
  await click(page, '草稿');
  await expect(page.locator('.draft')).toHaveText([/^# edited/, /^# earlier/]);
});

test('a damaged link gets a message', async ({ page, roots }) => {
  await page.goto(roots.disk + PLAYGROUND + shareFragment({ syntax: 'hcl', text: MODULE }).slice(0, -8));
  await expect(notices(page)).toContainText('The link is damaged');
  await expect(editor(page)).toContainText('tosca_definitions_version');
});

test('markup and special names in a link stay text', async ({ page, roots }) => {
  const markup = '<img src=x class=injected>';
  const text = `variable "__proto__" {\n  description = "${markup}"\n  default = { "${markup}" = "${markup}" }\n}\noutput "__proto__" {\n  value = var.__proto__\n}\n`;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(roots.served + PLAYGROUND + shareFragment({ syntax: 'hcl', text }));
  await expect(page.locator('.outputs')).toHaveText(`__proto__${markup}"${markup}"`);
  await expect(page.locator('.input-form')).toContainText(markup);
  expect(requests.filter((url) => url.includes('blueprint') || url.includes('/boxes/'))).toEqual([]);
  await replaceText(page, `# ${markup}\nresource "demo_${markup}" "a" {}`);
  await expect(page.locator('.findings')).toContainText(markup);
  await click(page, 'Drafts');
  await expect(page.locator('.injected')).toHaveCount(0);
});

test('a dropped file opens as it was saved, and undo brings the text back', async ({ page, roots }) => {
  await page.goto(roots.disk + PLAYGROUND);
  const text = `# 网络\n${MODULE}`.replaceAll('\n', '\r\n');
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16()]) {
    await drop(page, ['saved.txt', bytes]);
    await expect(page.locator('.steps summary b')).toHaveText(['demo_network.net', 'demo_server.box']);
    expect(await downloaded(page)).toEqual({ name: 'main.tf', text });
    await editor(page).press('ControlOrMeta+z');
    await expect(page.locator('.steps summary b')).toHaveText(['net', 'box']);
    expect(await downloaded(page)).toEqual({ name: 'blueprint.yaml', text: BLUEPRINT });
  }
});

test('a file or a paste that cannot be taken gets a message, and changes nothing', async ({
  page,
  roots,
}) => {
  await page.goto(roots.disk + PLAYGROUND);
  const tooLarge = 'a'.repeat(2 ** 20 + 1);
  const paste = (node, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    node.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  };
  const attempts = [
    [() => drop(page, ['gbk.tf', Buffer.from([0x23, 0xb0, 0xa1])]), 'gbk.tf is not UTF-8 text'],
    [() => drop(page, ['big.tf', Buffer.from(tooLarge)]), 'limit of 1 MB'],
    [() => drop(page, ['a.tf', Buffer.from('')], ['b.tf', Buffer.from('')]), 'one file at a time'],
    [() => editor(page).evaluate(paste, tooLarge), 'limit of 1 MB'],
  ];
  for (const [attempt, message] of attempts) {
    await attempt();
    await expect(notices(page)).toContainText(message);
    await click(page, 'Dismiss');
  }
  expect((await downloaded(page)).text).toBe(BLUEPRINT);
});

test('a browser that refuses storage and the clipboard is told so, and the rest works', async ({
  page,
  roots,
}) => {
  await page.addInitScript(() => {
    const refusal = {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    };
    Object.defineProperties(window, { localStorage: refusal, sessionStorage: refusal });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  });
  await page.goto(roots.served + PLAYGROUND);
  await replaceText(page, MODULE);
  await expect(notices(page)).toContainText('refused to store this draft');
  await expect(page.locator('.steps summary b')).toHaveText(['demo_network.net', 'demo_server.box']);
  await click(page, 'Copy');
  await expect(notices(page).getByRole('textbox')).toHaveValue(MODULE);
});

test('a sample is copied where there is no clipboard API, as on plain HTTP', async ({ page, roots }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.goto(`${roots.served}en/demo/elements/demo_server.html`);
  await page.locator('.sample:has([data-edit-sample]) [data-copy]').click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  await page.goto(roots.served + PLAYGROUND);
  await click(page, 'New');
  await page.keyboard.press('ControlOrMeta+v');
  expect((await downloaded(page)).text).toBe(MODULE);
});

test('the text goes to the designer and back, byte for byte', async ({ page, roots }) => {
  const text = `# 网络\n${MODULE.replaceAll('\n', '\r\n')}`;
  await page.goto(roots.disk + PLAYGROUND + shareFragment({ syntax: 'hcl', text }));
  await expect(editor(page)).toContainText('网络');
  await click(page, 'Open in designer');
  await expect(page).toHaveURL(`${roots.disk}en/designer.html`);
  await page.evaluate(() => localStorage.clear());
  await click(page, 'Open in playground');
  await expect(page).toHaveURL(roots.disk + PLAYGROUND);
  expect(await downloaded(page)).toEqual({ name: 'main.tf', text });
});
