import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { BLUEPRINT, MODULE } from '../client/editor/catalogs.ts';
import { click, downloaded, editor, PLAYGROUND, replaceText, test } from './playground-support.ts';

const SAMPLES = [
  {
    path: 'boxes/elements/Box.Server.html',
    text: BLUEPRINT,
    name: 'blueprint.yaml',
    steps: ['net', 'box'],
    code: ['assets/blueprint.js', 'data/catalog/aos.js'],
  },
  {
    path: 'demo/elements/demo_server.html',
    text: MODULE,
    name: 'main.tf',
    steps: ['demo_network.net', 'demo_server.box'],
    code: ['assets/hcl.js', 'data/catalog/terraform.js'],
  },
];

for (const where of ['served', 'disk']) {
  for (const { path, text, name, steps, code } of SAMPLES) {
    test(`${where}, ${name}: break a sample, fix it and see its plan, loading only what is needed`, async ({
      page,
      roots,
    }) => {
      const requests = new Set();
      page.on('request', (request) => requests.add(request.url().replace(roots[where], '')));
      await page.goto(`${roots[where]}en/${path}`);
      const eager = [`en/${path}`, 'assets/logo.svg', 'assets/page.js', 'assets/site.css'];
      expect([...requests].sort()).toEqual(eager.sort());

      await click(page, 'Edit and run');
      await editor(page).getByText('cidr').click();
      await page.keyboard.press('Home');
      await page.keyboard.type('x');
      await expect(page.locator('.findings')).toContainText('xcidr');
      await page.locator('.findings').getByRole('button', { name: 'Change to "cidr"' }).click();
      await expect(page.locator('.findings')).toHaveText('No errors or warnings');

      await expect(page.locator('.steps summary b')).toHaveText(steps);
      await page.getByLabel(/^size/).fill('large');
      await page.getByLabel(/^secret/).fill('hunter2');
      await expect(page.locator('.plan .outputs')).toHaveText('chosen"large"');
      await expect(page.locator('.plan .mark')).toHaveText(['****** hidden', 'known after deployment']);
      await page.getByLabel(/^size/).fill('huge');
      await expect(page.locator('.input-findings')).toContainText('"huge"');

      const shards = ['Box', 'Net', 'Disk'].map(
        (service) => `data/catalog/${path.split('/')[0]}/${service}.1.js`,
      );
      const lazy = ['assets/playground.js', 'assets/playground.css', ...code, ...shards];
      expect([...requests].sort()).toEqual([...eager, ...lazy].sort());

      await click(page, 'Open in playground');
      await expect(page.getByRole('heading', { name: 'Playground' })).toBeVisible();
      await expect(page.locator('.steps summary b')).toHaveText(steps);
      expect(await downloaded(page)).toEqual({ name, text });
    });
  }
}

async function accept(page, typed, label) {
  await page.keyboard.type(typed);
  await page.locator('.cm-tooltip').getByRole('option', { name: label }).click();
}

test('a module is written with completions', async ({ page, roots }) => {
  await page.goto(roots.disk + PLAYGROUND);
  await replaceText(page, '// mine\n');
  await accept(page, 'reso', 'resource');
  await accept(page, 'serv', 'demo_server');
  await page.keyboard.press('Tab');
  await page.keyboard.type('a');
  await page.keyboard.press('Tab');
  await accept(page, 'fla', /^flavor/);
  await accept(page, '', 'large');
  await expect(page.locator('.plan')).toContainText('flavor"large"');
  expect((await downloaded(page)).text).toBe('// mine\nresource "demo_server" "a" {\n  flavor = "large"\n}');
});

test('a blueprint is completed, explained and fixed by keyboard', async ({ page, roots }) => {
  await page.goto(roots.served + PLAYGROUND);
  await replaceText(
    page,
    'tosca_definitions_version: cloud_tosca_version_1_0\nnode_templates:\n  a:\n    type: ',
  );
  await page.keyboard.type('Netw');
  await expect(page.locator('.cm-completionInfo')).toContainText('A network.');
  // CodeMirror ignores a key that comes just as its list opens.
  await page.waitForTimeout(100);
  await page.keyboard.press('Enter');
  await expect(page.locator('.findings .error')).toContainText('cidr');
  await page.keyboard.press('F8');
  await page.keyboard.press('ControlOrMeta+.');
  await expect(editor(page)).toContainText('cidr:');
  await page.keyboard.press('Home');
  await page.keyboard.press('ControlOrMeta+i');
  await expect(page.locator('.reference-card')).toContainText('Net.Network.cidr');
  await page.keyboard.press('Escape');
  await expect(page.locator('.reference-card')).toBeHidden();
  await page.keyboard.press('Tab');
  await expect(editor(page)).not.toBeFocused();
});

test('a step that is folded stays so when the plan changes', async ({ page, roots }) => {
  await page.goto(roots.disk + PLAYGROUND);
  await page.locator('.steps summary').first().click();
  await page.getByLabel(/^size/).fill('large');
  await expect(page.locator('.plan .outputs')).toHaveText('chosen"large"');
  await expect(page.locator('.steps details:not([open]) b')).toHaveText(['net']);
});

test('hover shows the reference of a field, and its link leads there', async ({ page, roots }) => {
  await page.goto(roots.disk + PLAYGROUND);
  await expect(page.locator('.steps li').first()).toBeVisible();
  await editor(page).getByText('flavor').hover();
  await expect(page.locator('.reference-card')).toContainText('The size of the server.');
  const [reference] = await Promise.all([
    page.waitForEvent('popup'),
    page.locator('.reference-card a').click(),
  ]);
  await expect(reference.locator(':target')).toHaveId('flavor');
});

test('a failure to load is told, and the next try works', async ({ page, roots }) => {
  await page.goto(`${roots.served}en/${SAMPLES[0].path}`);
  for (const file of ['playground.js', 'Net.1.js'])
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
  await click(page, 'Edit and run');
  await click(page, 'Could not load. Try again');
  await expect(page.locator('.notices')).toContainText('could not be loaded');
  await editor(page).press('Enter');
  await expect(page.locator('.findings')).toHaveText('No errors or warnings');
  await expect(page.locator('.notices')).toBeEmpty();
});

for (const [colorScheme, language, width] of [
  ['light', 'en', 1280],
  ['dark', 'zh', 375],
] as const) {
  test(`axe finds nothing, and nothing overflows: ${colorScheme}, ${language}, ${width} px`, async ({
    page,
    roots,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`))
        .toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    };
    await page.goto(`${roots.served}${language}/${SAMPLES[1].path}`);
    await page.locator('[data-edit-sample]').click();
    await expect(page.locator('.steps li').first()).toBeVisible();
    await audit();
    if (width < 800) await page.locator('.tool-menu-button').click();
    await page.locator('.tool-links a').first().click();
    await expect(page.locator('.steps li').first()).toBeVisible();
    await replaceText(page, BLUEPRINT.replace('cidr', 'cdir'));
    await expect(page.locator('.finding-fix').first()).toBeVisible();
    await audit();
    await page.locator('.toolbar [aria-haspopup]').click();
    await audit();
  });
}
