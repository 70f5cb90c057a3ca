import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { stackdex } from '../support/cli.ts';
import { corpusPath, hasShared } from '../support/corpus.ts';
import { buildSite, hostSite } from '../support/site.ts';
import { designerOn } from './designer-page.ts';

test.use({ viewport: { width: 1440, height: 900 } });

const STACK = `# Our network
tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  vpc:   # shared
    type: HuaweiCloud.VPC.VPC
  subnet:
    type: HuaweiCloud.VPC.Subnet
    properties: { vpcId: { get_reference: vpc } }
    requirements: [{ vpcId: { node: vpc } }]
  web:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      vpcId: { get_reference: vpc }
      imageId: 00000000-0000-0000-0000-000000000000
    requirements: [{ vpcId: { node: vpc } }]
`;

function withSite(source) {
  const at: Record<string, string> = {};
  let site;
  let host;
  test.beforeAll(async () => {
    test.setTimeout(300_000);
    site = buildSite([source, '--base', '/docs/']);
    host = await hostSite(site.folder, '/docs/');
    Object.assign(at, { served: host.url, 'from disk': site.fileUrl, out: site.out });
  });
  test.afterAll(async () => {
    await host.close();
    site.remove();
  });
  return at;
}

function validate(at, { name, text }) {
  writeFileSync(join(at.out, name), text);
  const { status, stdout } = stackdex(['validate', name, '--catalog', 'package', '--format', 'json'], {
    cwd: at.out,
  });
  return { status, findings: JSON.parse(stdout).findings };
}

let failures;
test.beforeEach(({ page }) => {
  failures = [];
  page.on('pageerror', (error) => failures.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && failures.push(message.text()));
});
test.afterEach(() => expect(failures).toEqual([]));

test.describe('blueprints', () => {
  const at = withSite('content/aos');
  const opened = async (page, text) => {
    await page.goto(`${at.served}en/designer.html`);
    const designer = designerOn(page);
    await designer.write(text);
    await expect(designer.node('vpc')).toBeVisible();
    return designer;
  };

  for (const way of ['served', 'from disk']) {
    test(`a stack drawn with the mouse is valid, ${way}`, async ({ page }) => {
      await page.goto(`${at[way]}en/designer.html`);
      const designer = designerOn(page);
      await designer.drop('VPC.VPC', 'vpc', 160, 80);
      await designer.drop('VPC.Subnet', 'subnet', 200, 330);
      await designer.drop('ECS.CloudServer', 'cloud-server', 650, 200);
      await designer.connect('subnet', 'vpc');
      await expect(designer.node('subnet')).toHaveAccessibleName(/in vpc$/);
      await designer.connect('cloud-server', 'subnet');
      await expect(designer.log).toContainText('Connected cloud-server to subnet.');
      const file = await designer.saved('Download');
      expect(file.text).toContain('- subnetId: { get_reference: subnet }');
      expect(validate(at, file)).toEqual({ status: 0, findings: [] });
      await page.reload();
      await expect(designer.node('subnet')).toHaveAccessibleName(/in vpc$/);
    });
  }

  test('nothing loads before it is asked for', async ({ page }) => {
    const loaded: string[] = [];
    page.on('request', (request) => loaded.push(request.url().replace(at.served, '')));
    await page.goto(`${at.served}en/aos/elements/VPC.VPC.html`, { waitUntil: 'networkidle' });
    expect(loaded.filter((path) => /\.js$/.test(path))).toEqual(['assets/page.js']);
    await page.getByRole('link', { name: 'Designer' }).click();
    const shards = () => loaded.filter((path) => /^data\/catalog\/aos\/[^/]+$/.test(path));
    await expect(page.locator('.palette summary').first()).toBeVisible();
    expect(shards()).toEqual([]);
    await designerOn(page).drop('VPC.VPC', 'vpc', 160, 80);
    expect(shards()).toEqual([expect.stringMatching(/VPC/)]);
    expect(loaded.filter((path) => /hcl|^https?:/.test(path))).toEqual([]);
  });

  test('the form and the text edit each other, with one history', async ({ page }) => {
    const { node, form, tool, text } = await opened(page, STACK);
    await node('subnet').click();
    await form.getByRole('button', { name: /More fields/ }).click();
    const gateway = form.getByRole('textbox', { name: 'gateway', exact: true });
    await gateway.fill('nowhere');
    await gateway.press('Tab');
    await expect(gateway).toHaveAccessibleDescription(/must be an IP/);
    await form.getByRole('combobox', { name: 'dhcpEnable' }).selectOption('true');
    await form.getByRole('button', { name: 'Add to dnsList' }).click();
    await form.getByRole('textbox', { name: 'dnsList[0]', exact: true }).fill('10.0.0.2');
    await page.keyboard.press('Enter');
    const edited = STACK.replace(
      'vpc } }\n',
      'vpc }, gateway: nowhere, dhcpEnable: true, dnsList: [10.0.0.2] }\n',
    );
    await expect.poll(text).toBe(edited);
    for (let step = 0; step < 4; step++) await tool('Undo').click();
    expect(await text()).toBe(STACK);
    await expect(gateway).toHaveValue('');
    await tool('Undo').click();
    await expect(node('vpc')).toHaveCount(0);
  });

  test('a value being typed is saved to its own node when another is clicked', async ({ page }) => {
    const { node, form, text } = await opened(page, STACK);
    await node('web').click();
    await form.getByRole('textbox', { name: 'imageId', exact: true }).fill('mine');
    await node('subnet').click();
    await form.getByRole('textbox', { name: 'Node name' }).fill('inner');
    await node('web').click();
    await expect(node('inner')).toBeVisible();
    expect(await text()).toBe(STACK.replace(/0{8}[-0]+/, 'mine').replace('  subnet:', '  inner:'));
  });

  test('replacing goes from match to match while a node is selected', async ({ page }) => {
    const { node, text } = await opened(page, STACK);
    await node('web').click();
    await page.getByRole('textbox', { name: 'Template' }).press('ControlOrMeta+f');
    await page.keyboard.type('HuaweiCloud.VPC.\n');
    const replace = page.getByRole('button', { name: 'replace', exact: true });
    await replace.click();
    await expect(node('vpc')).toHaveAccessibleName('vpc, VPC');
    await replace.click();
    expect(await text()).toBe(STACK.replaceAll('HuaweiCloud.VPC.', ''));
  });

  test('drawing starts from a blank text, and stops at 500 nodes', async ({ page }) => {
    const { node, write, drop } = await opened(page, STACK);
    await write(STACK + Array.from({ length: 498 }, (_, index) => `  n${index}: {}\n`).join(''));
    await expect(page.getByText('more than 500 nodes')).toBeVisible();
    await write(' ');
    await expect(node('vpc')).toHaveCount(0);
    await drop('VPC.EIP', 'eip', 200, 200);
  });

  test('the last good picture stays while the text is broken', async ({ page }) => {
    const { node, log, text, tool } = await opened(page, STACK);
    await page.keyboard.insertText('  : [');
    await expect(page.getByText('this is the last good picture')).toBeVisible();
    await node('web').click();
    await page.keyboard.press('Delete');
    await expect(log).toContainText('Fix the syntax of the text first.');
    expect(await text()).toBe(`${STACK}  : [`);
    await tool('Undo').click();
    await expect(page.getByText('this is the last good picture')).toHaveCount(0);
  });

  test('only what the catalog allows is connected, and a container takes what is moved onto it', async ({
    page,
  }) => {
    const more = '  lan:\n    type: HuaweiCloud.VPC.VPC\n';
    const { node, log, text, connect, moveOnto } = await opened(page, STACK + more);
    await connect('lan', 'vpc');
    await expect(log).toContainText('The catalog allows no connection between lan and vpc.');
    await moveOnto('subnet', 'lan');
    await expect(node('subnet')).toHaveAccessibleName(/in lan$/);
    expect(await text()).toBe(
      STACK.replace(
        'vpc } }\n    requirements: [{ vpcId: { node: vpc',
        'lan } }\n    requirements: [{ vpcId: { node: lan',
      ) + more,
    );
    await node('web').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Clone' }).click();
    await expect(node('web-2')).toBeVisible();
  });

  test('everything can be done by keyboard', async ({ page }) => {
    await page.goto(`${at.served}en/designer.html`);
    const { node, log, text } = designerOn(page);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await expect(page.locator('.palette summary').first()).toBeVisible();
    await page.getByRole('searchbox', { name: 'Search elements' }).focus();
    for (const [query, name] of [
      ['vpc.vpc', 'vpc'],
      ['vpc.subnet', 'subnet'],
    ]) {
      await press('ControlOrMeta+a');
      await page.keyboard.type(query);
      await press('Enter');
      await expect(node(name)).toBeVisible();
    }
    await press('Tab', 'Tab');
    await expect(node('subnet')).toBeFocused();
    await press('c', 'Enter');
    await expect(node('subnet')).toHaveAccessibleName(/in vpc$/);
    await press('ArrowUp', 'F2');
    await page.keyboard.type('lan\n');
    await expect(node('subnet')).toHaveAccessibleName(/in lan$/);
    await press('Escape', 'ArrowDown', 'ControlOrMeta+d');
    await expect(node('subnet-2')).toBeFocused();
    const before = await node('subnet-2').boundingBox();
    await press('Shift+ArrowDown');
    expect((await node('subnet-2').boundingBox()).y).toBeGreaterThan(before.y);
    await press('Delete');
    await expect(log).toContainText('Deleted subnet-2.');
    await press('ControlOrMeta+z');
    await expect(node('subnet-2')).toBeVisible();
    expect((await text()).match(/get_reference: lan/g)).toHaveLength(2);
  });

  test('the picture is exported as SVG, with names as text', async ({ page }) => {
    const { node, saved } = await opened(page, STACK.replace('web:', '"<b>&web":'));
    await expect(node('<b>&web')).toBeVisible();
    const { name, text } = await saved('Export SVG');
    writeFileSync(join(at.out, name), text);
    await page.goto(new URL(`../${name}`, at['from disk']).href);
    await expect(page.locator('svg text').filter({ hasText: /^(vpc|subnet|<b>&web|vpcId)$/ })).toHaveCount(4);
    await expect(page.getByText('subnet', { exact: true })).toBeInViewport();
  });

  for (const [language, colorScheme, width] of [
    ['en', 'light', 1440],
    ['zh', 'dark', 375],
  ] as const) {
    test(`axe finds nothing: ${language}, ${colorScheme}, ${width} px`, async ({ page }) => {
      await opened(page, STACK.replace('00000000-', ''));
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await page.goto(`${at.served}${language}/designer.html`);
      await designerOn(page).node('web').click();
      await page.locator('.form .add').last().click();
      await page.locator('.palette summary').first().click();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    });
  }
});

test.describe("HCL, with the Huawei provider's catalog", () => {
  test.skip(!hasShared, 'The corpus is not here.');
  const at = withSite(corpusPath('huaweicloud'));

  for (const way of ['served', 'from disk']) {
    test(`a stack drawn with the mouse is valid, ${way}`, async ({ page }) => {
      await page.goto(`${at[way]}en/designer.html`);
      const designer = designerOn(page);
      await designer.drop('vpc', 'vpc', 160, 80);
      await designer.drop('vpc_subnet', 'subnet', 160, 80);
      await expect(designer.node('subnet')).toHaveAccessibleName(/in vpc$/);
      await designer.drop('compute_instance', 'instance', 650, 200);
      await designer.connect('instance', 'subnet');
      await expect(designer.log).toContainText('Connected instance to subnet.');
      const file = await designer.saved('Download');
      expect(file.text).toMatch(/vpc_id += huaweicloud_vpc\.vpc\.id/);
      expect(file.text).toMatch(/network \{\n +uuid += huaweicloud_vpc_subnet\.subnet\.id/);
      expect(validate(at, file)).toEqual({ status: 0, findings: [] });
    });
  }
});
