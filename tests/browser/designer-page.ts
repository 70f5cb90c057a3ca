import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

/** The designer, driven as a user drives it. */
export function designerOn(page: Page) {
  const node = (name) => page.locator('.stage').getByRole('button', { name: new RegExp(`^${name},`) });
  const tool = (name) => page.locator('.toolbar').getByRole('button', { name, exact: true });
  const centre = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2] as const;
  };
  const drag = async (from: readonly [number, number], to: readonly [number, number]) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 6 });
    await page.mouse.up();
  };
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), tool(name).click()]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
  };
  return {
    node,
    tool,
    saved,
    form: page.getByRole('region', { name: 'Properties' }),
    log: page.getByRole('log'),
    text: async () => (await saved('Download')).text,
    async drop(type, name, x, y) {
      await page.getByRole('searchbox', { name: 'Search elements' }).fill(type);
      await page
        .locator('.palette')
        .getByRole('button', { name: type, exact: true })
        .dragTo(page.locator('.paper'), { targetPosition: { x, y } });
      await expect(node(name)).toBeVisible();
    },
    connect: async (from, to) =>
      drag(await centre(node(from).locator('.port')), await centre(node(to).locator('.name'))),
    moveOnto: async (from, to) =>
      drag(await centre(node(from).locator('.name')), await centre(node(to).locator('.name'))),
    async write(text) {
      await page.getByRole('textbox', { name: 'Template' }).click();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
  };
}
